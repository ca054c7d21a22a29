#include "app/desktop/play/race.h"

#include <QLocale>

namespace quartet {

Race::Race(const GameRules& rules, Replay ghost)
    : replay_(std::move(ghost)), ghost_(rules, replay_.setup) {
    ghost_.watch(replay_);
}

bool Race::isPossible(const GameRules& rules, const Replay& ghost) {
    return rules.modeOf(ghost.setup.category).hasGhosts && ghost.steps() > 0;
}

void Race::keepUpWith(GameView& view) {
    const int effort = view.session().simulation().result().effort;
    while (ghost_.simulation().result().effort < effort && ghost_.step()) {
        view.followGhost(ghost_);
    }
}

Figure Race::lead(const Result& own) const {
    const int gap = own.score - ghost_.simulation().result().score;
    if (gap == 0) {
        return {tr("Even"), "="};
    }
    return {gap > 0 ? tr("You lead") : tr("Ghost leads"), '+' + QLocale().toString(std::abs(gap))};
}

bool Race::isWonBy(const Result& own) const {
    const Result& other = replay_.result();
    // Sooner is better only for those who have arrived.
    if (own.score == other.score && own.outcome != Outcome::Won) {
        return false;
    }
    return ghost_.mode().isBetter(own, other);
}

QString Race::comparison(const Result& own) const {
    const Result& other = replay_.result();
    const int gap = std::abs(own.score - other.score);
    if (isWonBy(own)) {
        return gap > 0 ? tr("You beat the ghost by %L1.").arg(gap)
                       : tr("You were faster than the ghost.");
    }
    if (gap > 0) {
        return tr("The ghost got %L1 more.").arg(gap);
    }
    return other.outcome == Outcome::Won && other.effort < own.effort
               ? tr("The ghost was faster.")
               : tr("A dead heat with the ghost.");
}

} // namespace quartet
