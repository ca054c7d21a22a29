#pragma once

#include "games/fish/rules/sea.h"

namespace quartet::fish {

/// The best and the sums of one game.
struct Tally {
    /// In fruits.
    int largestMeal = 0;
    /// Of buds.
    int longestChain = 0;
    int sharksRepelled = 0;
    int pearls = 0;
};

/// Keeps a journey's stars and its tally from its events. Nothing in the game depends on it.
class Logbook {
public:
    void beginTide(int tide, int goal);
    void finishTide();
    void note(const Event& event);

    /// Empty between finishTide() and beginTide().
    const std::optional<TideStars>& present() const { return present_; }
    /// In the order of play. Calm has none.
    const std::vector<TideStars>& finished() const { return finished_; }
    const Tally& tally() const { return tally_; }

private:
    std::optional<TideStars> present_;
    std::vector<TideStars> finished_;
    Tally tally_;
};

} // namespace quartet::fish
