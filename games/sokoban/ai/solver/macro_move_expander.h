#pragma once

#include "games/sokoban/ai/solver/search_direction.h"

namespace quartet::sokoban::solver {

/// Turns macro moves into steps, each by the fewest pushes and with the shortest walks between
/// them.
class MacroMoveExpander {
public:
    explicit MacroMoveExpander(const SearchDirection& direction);

    void restartAt(const Position& position);
    /// False if the box cannot get there. The macro move's side is kept to only if it can be.
    bool play(const MacroMove& macroMove);
    /// Where the box on this square could be taken now.
    const SignedVector<Placement>& placementsOf(Square box);
    bool keeperReaches(Square square);

    Position position() const { return {state_.boxes(), keeper_}; }
    /// Both since the restart.
    const std::vector<Direction>& moves() const { return moves_; }
    int pushes() const { return pushes_; }
    std::int64_t work() const { return state_.work(); }

private:
    int prepare(Square box);
    void walkTo(Square square);

    const SearchDirection& direction_;
    const StaticBoard& board_;
    BoardState state_;
    MacroMoveGenerator moveGenerator_;
    Square keeper_ = 0;
    std::vector<Direction> moves_;
    int pushes_ = 0;
    SignedVector<Side> route_;
    Squares open_;
    /// For walkTo(): the way to go from each square that it has found, or negative.
    SignedVector<Side> ways_;
};

} // namespace quartet::sokoban::solver
