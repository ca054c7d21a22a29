#include "app/desktop/play/ending.h"

namespace quartet {

bool Ending::setsRecord() const {
    return mode.hasBestScores() && !result.assisted && result.score > 0 && formerBest &&
           mode.isBetter(result, *formerBest);
}

bool Ending::isVictory() const {
    if (!match) {
        return result.outcome == Outcome::Won;
    }
    return std::ranges::any_of(match->entries, [](const Match::Entry& seat) {
        return seat.result.outcome == Outcome::Won && seat.participant.isPerson();
    });
}

QString Ending::comparison() const {
    if (!ownComparison.isEmpty()) {
        return ownComparison;
    }
    if (!mode.hasBestScores()) {
        return ratingComparison();
    }
    if (result.assisted) {
        return tr("A game with help sets no record.");
    }
    if (race) {
        return race->comparison;
    }
    if (mode.ranking == Ranking::FastestWin) {
        return timeComparison();
    }
    if (!formerBest) {
        if (mode.ranking == Ranking::FewestMoves) {
            return tr("Your first solution of this level."); // Which may be unbeatable.
        }
        return result.score > 0 ? tr("Your first result here. Can you beat it?")
                                : tr("Everybody starts here. Have another go!");
    }
    const int gap = std::abs(result.score - formerBest->score);
    if (gap == 0) {
        return setsRecord() ? tr("The same as your best, with less effort.")
                            : tr("As good as your best.");
    }
    if (setsRecord()) {
        return tr("%L1 better than your best so far.").arg(gap);
    }
    return 4 * gap <= formerBest->score ? tr("So close: only %L1 from your best.").arg(gap)
                                        : tr("%L1 short of your best. Have another go!").arg(gap);
}

QString Ending::timeComparison() const {
    if (result.outcome != Outcome::Won) {
        return tr("Have another go!");
    }
    if (!formerBest) {
        return tr("Your first win here.");
    }
    return setsRecord() ? tr("Faster than ever before.") : QString();
}

QString Ending::ratingComparison() const {
    if (!match || !formerBestRating) {
        return {};
    }
    const auto own = std::ranges::find_if(match->entries, &Match::Entry::isOwn);
    const std::optional<double> rating = own != match->entries.end() ? own->rating : std::nullopt;
    if (!rating) {
        return {};
    }
    return qRound(*rating) > qRound(*formerBestRating)
               ? tr("Your highest rating yet.")
               : tr("Your best rating is %1.").arg(qRound(*formerBestRating));
}

} // namespace quartet
