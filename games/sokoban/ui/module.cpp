#include "games/sokoban/ui/module.h"

#include "common/store/store.h"
#include "games/sokoban/rules/rules.h"
#include "games/sokoban/ui/level_picker.h"
#include "games/sokoban/ui/preview.h"
#include "games/sokoban/ui/view.h"

namespace quartet::sokoban {
namespace {

Setup setupOf(const Campaign::Entry& entry) {
    return setupFor(entry.level.board, entry.level.difficulty);
}

} // namespace

Module::Module() : GameModule(sokoban::rules()) {}

QStringList Module::instructions() const {
    return {tr("Push every crate onto a goal. A crate that is in place shows a tick."),
            tr("You can push one crate at a time, and never pull."),
            tr("A cross marks a crate that can no longer reach a goal. Undo as far as you like: "
               "it costs nothing, and Redo brings the moves back, even after a restart."),
            tr("Each level keeps its position, so you can try another and come back.")};
}

Choice Module::describeMode(std::string_view /*mode*/) const {
    return {tr("Classic"), tr("No clock, and unlimited undo")};
}

QString Module::explainDifficulty(Difficulty difficulty) const {
    return byDifficulty<QString>(
        difficulty,
        {tr("One new idea a level"), tr("Plan a few pushes ahead"), tr("Tight rooms, long plans")});
}

QString Module::boardName(const Category& category) const {
    const Campaign::Entry* entry = campaign_.find(category.board);
    return entry != nullptr ? tr("%1. %2").arg(entry->number).arg(entry->title())
                            : tr("Another level");
}

QString Module::progress(const Lobby& lobby) const {
    const QList<Score> bests = lobby.store.bestScores(rules());
    const auto solved =
        std::ranges::count_if(campaign_.entries(), [&](const Campaign::Entry& entry) {
            return entry.bestMoves(bests).has_value();
        });
    return tr("Solved: %1 of %2").arg(solved).arg(campaign_.entries().size());
}

QString Module::effortText(const Category& /*category*/, int effort) const {
    return QLocale().toString(effort);
}

Setup Module::setupFor(const Setup& wanted, const Lobby& lobby) const {
    return setupOf(campaign_.pick(wanted.category.difficulty, wanted.category.board,
                                  lobby.store.bestScores(rules())));
}

std::optional<Setup> Module::nextLevel(const Setup& won) const {
    const Campaign::Entry* entry = campaign_.find(won.category.board);
    if (entry == nullptr || entry->number == campaign_.entries().size()) {
        return std::nullopt;
    }
    return setupOf(campaign_.entries().at(entry->number));
}

std::unique_ptr<SetupChooser> Module::makeChooser(const Setup& lastChoice,
                                                  const Lobby& lobby) const {
    return std::make_unique<LevelPicker>(campaign_, lastChoice.category,
                                         lobby.store.bestScores(rules()));
}

std::unique_ptr<GameView> Module::makeView(const Setup& setup, const Lobby* /*lobby*/) const {
    return std::make_unique<View>(Board::fromText(setup.layout),
                                  [entry = campaign_.find(setup.category.board)] {
                                      return entry != nullptr ? entry->tip() : QString();
                                  });
}

std::unique_ptr<Preview> Module::makePreview() const {
    return sokoban::makePreview();
}

} // namespace quartet::sokoban
