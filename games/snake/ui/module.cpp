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
            tr("Fill the whole board to win."),
            tr("In Feast, meals in quick succession multiply their points, up to five times. A "
               "legend under the board explains its foods and rocks."),
            tr("Press T to hand over to the autopilot, and again to take the snake back. A game "
               "with its help sets no record.")};
}

QList<KeyGroup> Module::keyGroups() const {
    return {{"play/snake",
             name(),
             {{"snake/autopilot", tr("Autopilot on or off"), {Qt::Key_T}},
              {"snake/faster", tr("Faster autopilot"), {Qt::Key_Plus, Qt::Key_Equal}},
              {"snake/slower", tr("Slower autopilot"), {Qt::Key_Minus}},
              {"snake/route", tr("Show the autopilot’s route"), {Qt::Key_V}}}}};
}

Choice Module::describeMode(std::string_view mode) const {
    Choice choice = mode.starts_with(wrapMode)
                        ? Choice{tr("Wrap"), tr("Leave by one edge, return by the other")}
                        : Choice{tr("Walls"), tr("Hitting the hedge ends the game")};
    if (isFeast(mode)) {
        choice.title = tr("Feast · %1").arg(choice.title);
    }
    return choice;
}

std::string Module::baseMode(const std::string& mode) const {
    return mode.substr(0, mode.find(feastSuffix));
}

QString Module::explainDifficulty(Difficulty difficulty) const {
    return byDifficulty<QString>(difficulty,
                                 {tr("A gentle stroll"), tr("A steady pace"), tr("Twice as fast")});
}

QString Module::boardName(const Category& category) const {
    return SizeChooser::sizeText(sizeOf(category));
}

QString Module::effortText(const Category& category, int effort) const {
    const Duration unit = stepLength(category.difficulty) / (isFeast(category.mode) ? 2 : 1);
    return timeText(duration_cast<std::chrono::seconds>(unit * effort));
}

Setup Module::setupFor(const Setup& wanted, const Lobby& lobby) const {
    Setup setup = GameModule::setupFor(wanted, lobby);
    setup.category.board = boardId(sizeOf(wanted.category));
    return setup;
}

std::unique_ptr<SetupChooser> Module::makeChooser(const Setup& lastChoice,
                                                  const Lobby& /*lobby*/) const {
    return std::make_unique<SizeChooser>(sizeOf(lastChoice.category),
                                         isFeast(lastChoice.category.mode));
}

std::unique_ptr<GameView> Module::makeView(const Setup& setup, const Lobby* /*lobby*/) const {
    return std::make_unique<View>(setup);
}

std::unique_ptr<Preview> Module::makePreview() const {
    return snake::makePreview();
}

} // namespace quartet::snake
