#pragma once

#include "games/duel/ai/position.h"

namespace quartet::duel {

/// The cells that one snake may use, step by step from now.
class ReachableCells {
public:
    static constexpr int mostSteps = 48;

    struct Path {
        /// Of the longest path that was found.
        int length = 0;
        /// No path is longer. This exceeds `length` only if the effort ran out.
        int bound = 0;
        /// The steps that were tried.
        int effort = 0;
    };

    /// All that the snake could reach in at most mostSteps steps over the allowed cells, if its
    /// rival's head stayed where it is.
    ReachableCells(const Position& position, Side side, int steps, const Bitboard& allowed);

    /// The cells of the first so many steps.
    Bitboard cellsWithin(int steps) const;

    /// Looks for the longest path that enters no cell twice.
    Path longestPath(int effortLimit) const;

private:
    int lengthBound() const;

    Square head_;
    int steps_;
    /// The cells on which each step may end.
    std::array<HalfBoard, mostSteps + 1> cellsByStep_;
};

} // namespace quartet::duel
