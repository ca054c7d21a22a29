#pragma once

#include "games/sokoban/ai/solver/resource_limits.h"
#include "games/sokoban/ai/solver/search_direction.h"

namespace quartet::sokoban::solver {

/// The fewest moves that would bring each box to a target of its own, were none in another's way.
/// It is the Hungarian method, which needs only one more augmenting path for each box that has
/// moved since it was last asked.
class MatchingLowerBound {
public:
    MatchingLowerBound(const SearchDirection& direction, ResourceLimits& limits);

    /// Nothing if the boxes cannot all be served.
    std::optional<int> costOf(const Squares& boxes);
    /// For the boxes last given to costOf(), with one of them on another square.
    std::optional<int> costAfter(int box, Square to);
    /// A quick lower bound on how much that differs from their cost.
    int leastChange(int box, Square to) const;

private:
    struct Matching {
        Squares boxes;
        /// For each target, its box. Negative while it is vacant.
        SignedVector<int> owners;
        /// For each box, its target.
        SignedVector<int> targets;
        /// No box has a target for which its distance plus the price is less than for its own.
        SignedVector<int> prices;
    };

    const int* distancesFrom(Square square) const {
        return &distances_[static_cast<std::size_t>(square) * static_cast<std::size_t>(count_)];
    }
    int relaxFrom(const Matching& matching, Square square, int offset, int via);
    void augment(Matching& matching, int box);
    void move(Matching& matching, int box, Square to);
    std::optional<int> total(const Matching& matching) const;

    int count_;
    const ResourceLimits& limits_;
    std::pmr::vector<int> distances_;
    Matching matching_;
    Matching trial_;
    // For each target, while an augmenting path is sought.
    SignedVector<int> lengths_;
    SignedVector<int> cameFrom_;
    /// Zero, or so much that the target is never the nearest again.
    SignedVector<int> closed_;
};

} // namespace quartet::sokoban::solver
