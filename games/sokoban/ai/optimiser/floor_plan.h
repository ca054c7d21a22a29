#pragma once

#include "games/sokoban/ai/solver/search_direction.h"

namespace quartet::sokoban::optimiser {

using solver::Motion;
using solver::Side;
using solver::SignedVector;
using solver::Square;
using solver::Squares;

/// Where the boxes are, in the least space. StaticBoard::fits() sees to it that the squares do fit.
using Layout = std::span<const std::int16_t>;

/// One layout on the board, and how far the keeper has to walk in it.
class FloorPlan {
public:
    explicit FloorPlan(const solver::StaticBoard& board);

    /// Forgets the walks.
    void arrange(Layout boxes);
    /// Once after each arrange().
    void walkFrom(std::span<const Square> keepers);

    bool hasBox(Square square) const { return squares_[square] == box; }
    bool isFree(Square square) const { return squares_[square] >= unreached; }
    bool reaches(Square square) const { return squares_[square] >= 0; }
    int distanceTo(Square square) const { return squares_[square]; }
    /// To the nearest of these squares, if the keeper reaches any.
    std::optional<std::vector<Direction>> walkTo(std::span<const Square> squares) const;

    /// Whether this box and its neighbours hold each other fast, one of them off its target.
    bool isFrozenOffTarget(Square square, const solver::SearchDirection& direction);

private:
    /// What a square holds, if not a distance.
    static constexpr std::int16_t unreached = -1;
    static constexpr std::int16_t box = -2;
    static constexpr std::int16_t wall = -3;

    bool isFrozen(Square square, const solver::SearchDirection& direction, bool& isOffTarget);

    const solver::StaticBoard& board_;
    SignedVector<std::int16_t> empty_;
    SignedVector<std::int16_t> squares_;
    Squares queue_;
    /// How many more boxes isFrozen() may look at.
    int patience_ = 0;
};

} // namespace quartet::sokoban::optimiser
