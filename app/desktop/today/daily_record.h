#pragma once

#include "common/core/daily.h"
#include "common/storage/results.h"

#include <set>

namespace quartet {

/// What the store's profile has made of one game's games of the day.
class DailyRecord {
public:
    DailyRecord(Store& store, const GameRules& game);

    /// With help too.
    bool hasWon(Day day) const { return wins_.contains(day); }
    bool hasSaved(Day day) const { return saves_.contains(day); }
    /// One without help comes before any with it.
    std::optional<Score> bestWin(Day day) const;

private:
    Store* store_;
    Mode mode_;
    std::map<Day, Category> wins_;
    std::set<Day> saves_;
};

} // namespace quartet
