#pragma once

#include "games/sokoban/ai/solver/search_direction.h"

namespace quartet::sokoban::solver {

/// PI-corral pruning. Where a corral still needs work, and its boundary can only ever be opened by
/// pushing inward, with pushes that are all possible now, one of those may as well come first. No
/// solution is lost, and none gets longer.
class PiCorralFinder {
public:
    /// In a state that holds only some of the boxes, an empty target need not be filled.
    enum class Boxes { All, Some };

    PiCorralFinder(const SearchDirection& direction, Boxes boxes);

    /// The boxes that are worth moving next. The state's corrals must have been found.
    const SignedVector<int>& boxesToMove(BoardState& state);

private:
    bool isPiCorral(const BoardState& state, int corral);
    bool addPush(const BoardState& state, Square box, Side side);
    bool isInside(const BoardState& state, Square square) const;
    bool include(const BoardState& state, Square square);
    void noteLeaksBeside(const BoardState& state, Square box, Sides pushes);

    const SearchDirection& direction_;
    Boxes boxes_;
    SignedVector<int> best_;
    /// For each corral, whether a box beside it can be pushed outward, which rules it out.
    Flags leaks_;

    SignedVector<int> boundary_;
    SignedVector<int> pushable_;
    int pushes_ = 0;
    bool needsWork_ = false;
    Flags hasBox_;
    Flags hasCorral_;
};

} // namespace quartet::sokoban::solver
