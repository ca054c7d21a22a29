#include "games/snake/ui/module.h"

#include "games/snake/rules/rules.h"
#include "games/snake/ui/preview.h"
#include "games/snake/ui/size_chooser.h"
#include "games/snake/ui/view.h"

namespace quartet::snake {
namespace {

GridSize sizeOf(const Category& category) {
    return sizeFromBoardId(category.board).value_or(defaultSize);
}

} // namespace

Module::Module() : GameModule(snake::rules()) {}

QStringList Module::instructions() const {
    return {tr("Each apple is worth one point and makes the snake one segment longer."),
            tr("Running into yourself ends the game, and so does the hedge. In Wrap there is no "
               "hedge: leave by one edge and come back by the other."),
            tr("Quick turns are remembered and taken one a step, so tight U-turns work."),
            tr("Fill the whole board to win.")};
}

Choice Module::describeMode(std::string_view mode) const {
    if (mode == wrapMode) {
        return {tr("Wrap"), tr("Leave by one edge, return by the other")};
    }
    return {tr("Walls"), tr("Hitting the hedge ends the game")};
}

QString Module::explainDifficulty(Difficulty difficulty) const {
    return byDifficulty<QString>(difficulty,
                                 {tr("A gentle stroll"), tr("A steady pace"), tr("Twice as fast")});
}

QString Module::boardName(const Category& category) const {
    return SizeChooser::sizeText(sizeOf(category));
}

QString Module::effortText(const Category& category, int effort) const {
    return timeText(duration_cast<std::chrono::seconds>(stepLength(category.difficulty) * effort));
}

Setup Module::setupFor(const Category& wanted, const QList<Score>& bests) const {
    Setup setup = GameModule::setupFor(wanted, bests);
    setup.category.board = boardId(sizeOf(wanted));
    return setup;
}

std::unique_ptr<BoardChooser> Module::makeBoardChooser(const Category& lastChoice,
                                                       const QList<Score>& /*bests*/) const {
    return std::make_unique<SizeChooser>(sizeOf(lastChoice));
}

std::unique_ptr<GameView> Module::makeView(const Setup& setup) const {
    return std::make_unique<View>(setup);
}

std::unique_ptr<Preview> Module::makePreview() const {
    return snake::makePreview();
}

} // namespace quartet::snake
