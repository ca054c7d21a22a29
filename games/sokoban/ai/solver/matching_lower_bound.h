#pragma once

#include "games/sokoban/ai/solver/resource_limits.h"
#include "games/sokoban/ai/solver/search_direction.h"

namespace quartet::sokoban::solver {

/// The fewest moves that would bring each box to a target of its own, were none in another's way.
/// It is the Hungarian method, which needs only one more augmenting path after a box has moved.
class MatchingLowerBound {
public:
    MatchingLowerBound(const SearchDirection& direction, MacroMoveGenerator& moveGenerator,
                       ResourceLimits& limits);

    /// Nothing if the boxes cannot all be served.
    std::optional<int> costOf(const Squares& boxes);
    /// For the boxes last given to costOf(), with one of them on another square.
    std::optional<int> costAfter(int box, Square to);

private:
    /// Targets count from 1, since 0 stands for the box that is looking for one.
    struct Matching {
        Squares boxes;
        SignedVector<int> boxPrices;
        SignedVector<int> targetPrices;
        /// Negative for a target that is vacant.
        SignedVector<int> owners;
    };

    std::size_t placeOf(Square square, int target) const {
        const int place = square * (targetCount_ + 1) + target;
        return static_cast<std::size_t>(place);
    }
    int distance(Square square, int target) const { return distances_[placeOf(square, target)]; }
    void augment(Matching& matching, int box);
    int relaxFrom(const Matching& matching, int target);
    std::optional<int> total(const Matching& matching) const;

    int targetCount_;
    const ResourceLimits& limits_;
    std::pmr::vector<int> distances_;
    Matching matching_;
    Matching trial_;
    SignedVector<int> slacks_;
    SignedVector<int> cameFrom_;
    Flags isVisited_;
};

} // namespace quartet::sokoban::solver
