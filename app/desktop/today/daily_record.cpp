#include "app/desktop/today/daily_record.h"

#include "common/storage/saves.h"

namespace quartet {

DailyRecord::DailyRecord(Store& store, const GameRules& game)
    : store_(&store), mode_(*dailyModeOf(game)) {
    for (const Score& win : Results(store).ownWins(game, mode_.id)) {
        if (const std::optional<Day> day = dayOf(win.category)) {
            wins_.emplace(*day, win.category);
        }
    }
    for (const Replay& saved : Saves(store, game).inMode(mode_.id)) {
        if (const std::optional<Day> day = dayOf(saved.setup.category)) {
            saves_.insert(*day);
        }
    }
}

std::optional<Score> DailyRecord::bestWin(Day day) const {
    if (!hasWon(day)) {
        return std::nullopt;
    }
    QList<Score> wins = Results(*store_).ownInAny({wins_.at(day)});
    wins.removeIf([](const Score& score) { return score.result.outcome != Outcome::Won; });
    const auto isBetter = [this](const Result& one, const Result& other) {
        if (one.assisted != other.assisted) {
            return other.assisted;
        }
        // Where only winning counts, the quicker win is the one to show.
        return mode_.hasBestScores() ? mode_.isBetter(one, other) : one.effort < other.effort;
    };
    return wins.isEmpty() ? std::nullopt
                          : std::optional(std::ranges::min(wins, isBetter, &Score::result));
}

} // namespace quartet
