#pragma once

#include "common/storage/results.h"
#include "games/snake/levels/level_collection.h"

namespace quartet::snake {

/// What the profile that is signed in has won, read from its results.
class LevelProgress {
public:
    /// So many levels of the campaign may be left unwon, and the next one is still open.
    static constexpr int mostSkipped = 2;

    /// From Results::ownBests().
    explicit LevelProgress(QList<Score> bests);
    explicit LevelProgress(Store& store);

    bool isEmpty() const { return wins_.isEmpty(); }
    /// The most at any difficulty; 0 for a level that has not been won.
    int starsOf(const LevelEntry& entry) const;
    int starsOf(const QList<LevelEntry>& entries) const;
    std::optional<int> fewestSteps(const LevelEntry& entry, Difficulty difficulty) const;

    /// How many more levels must be won to open it. The player's own are all open.
    int winsToOpen(const LevelCollection& collection, const LevelEntry& entry) const;
    /// The one with that key unless it has been won; else the next that has not; else that one.
    const LevelEntry& suggest(const LevelCollection& collection, std::string_view key) const;

private:
    QList<Score> wins_;
};

} // namespace quartet::snake
