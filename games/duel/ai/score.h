#pragma once

#include "games/duel/ai/position.h"

#include <optional>

namespace quartet::duel {

/// How good a position is for one side. Estimates lie within largestEstimate of a draw, and
/// proved wins and losses beyond.
using Score = int;

inline constexpr Score drawn = 0;
inline constexpr Score largestEstimate = 20'000;
inline constexpr Score unbounded = 30'000;

/// Sooner is better. Turns count from the start of the game, so a stored score stays true.
constexpr Score winOn(int turn) {
    return unbounded - turn;
}

constexpr Score lossOn(int turn) {
    return -winOn(turn);
}

constexpr bool isWin(Score score) {
    return score > largestEstimate;
}

constexpr bool isLoss(Score score) {
    return score < -largestEstimate;
}

constexpr bool isDecided(Score score) {
    return isWin(score) || isLoss(score);
}

/// The result, if either snake has no safe move left.
inline std::optional<Score> resultIfTrapped(const Position& position, const MoveSet& moves,
                                            const MoveSet& replies) {
    if (moves.empty()) {
        return replies.empty() ? drawn : lossOn(position.turns() + 1);
    }
    return replies.empty() ? std::optional(winOn(position.turns() + 1)) : std::nullopt;
}

} // namespace quartet::duel
