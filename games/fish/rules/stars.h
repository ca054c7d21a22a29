#pragma once

namespace quartet::fish {

/// One tide's three stars: for getting through it, for losing no heart, and for its goal of points.
struct TideStars {
    /// From 0.
    int tide = 0;
    /// Scored since the tide began.
    int points = 0;
    int goal = 0;
    bool isFinished = false;
    bool lostNoHeart = true;

    constexpr bool meetsGoal() const { return points >= goal; }
    /// None until the tide is finished.
    constexpr int count() const {
        return isFinished ? 1 + (lostNoHeart ? 1 : 0) + (meetsGoal() ? 1 : 0) : 0;
    }

    bool operator==(const TideStars&) const = default;
};

} // namespace quartet::fish
