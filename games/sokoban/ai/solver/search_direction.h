#pragma once

#include "games/sokoban/ai/solver/macro_move_generator.h"

namespace quartet::sokoban::solver {

/// A bit for each target. Beyond 64 targets, several share one.
using TargetSet = std::uint64_t;

constexpr TargetSet bitOfTarget(int target) {
    return TargetSet{1} << (static_cast<unsigned>(target) % 64);
}

/// What a search in one direction sets out to do: pushing takes the boxes from their starting
/// squares to the goals, and pulling takes them from the goals to their starting squares.
struct SearchDirection {
    SearchDirection(const StaticBoard& staticBoard, Motion way, Squares from, Squares to);

    /// For each square, the targets that one more box could reach from there in this state.
    SignedVector<TargetSet> targetsInReach(MacroMoveGenerator& moveGenerator) const;

    int countOnTargets(const Squares& boxes) const {
        return static_cast<int>(
            std::ranges::count_if(boxes, [this](Square box) { return isTarget[box] != 0; }));
    }
    bool isLiveMove(Square box, Side side) const {
        return (liveSides[board.destination(box, side, motion)] & only(side)) != 0;
    }
    /// The sides from which the keeper can move this box now, to a place that is not dead.
    Sides movesOf(const BoardState& state, Square box) const {
        Sides moves = 0;
        for (Side side = 0; side < sideCount; ++side) {
            if (state.reaches(box + board.step(side)) &&
                state.isFree(board.clearance(box, side, motion)) && isLiveMove(box, side)) {
                moves |= only(side);
            }
        }
        return moves;
    }

    const StaticBoard& board;
    Motion motion;
    Squares origins;
    Squares targets;
    Flags isTarget;
    /// Leaves out the places from which not even a lone box could reach a target.
    LiveSides liveSides;
    /// From the nearest target, for a lone box.
    SignedVector<int> distances;
};

} // namespace quartet::sokoban::solver
