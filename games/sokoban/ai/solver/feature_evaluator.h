#pragma once

#include "games/sokoban/ai/solver/packing_plan.h"

namespace quartet::sokoban::solver {

/// What is known about a position's promise. For each, less is better.
struct Features {
    /// Steps of the packing plan still to do.
    int unpacked = 0;
    /// Boxes that the plan has cut off, plus those that it is bound to.
    int outOfPlan = 0;
    int corrals = 0;
    int bridges = 0;
    /// Pairs of boxes of which one keeps the other from a target.
    int blockings = 0;
    int distance = 0;
};

/// For two squares, whether a box on the first keeps a box on the second from some target.
class Hotspots {
public:
    Hotspots(const SearchDirection& direction, ResourceLimits& limits);

    /// Adds to each square's count the blockings between a box there and one on `box`.
    void addTo(Flags& counts, Square box) const;
    int between(Square first, Square second) const {
        return pairs_.empty() ? 0 : pairs_[first * area_ + second];
    }

private:
    int area_;
    Flags pairs_;
};

/// Works out the features of a position, and in constant time those of each that a macro move leads
/// to.
class FeatureEvaluator {
public:
    FeatureEvaluator(const SearchDirection& direction, PackingPlan plan, const Hotspots& hotspots,
                     ResourceLimits& limits);

    /// The state's corrals must have been found, and the move generator be up to date.
    const Features& evaluate(BoardState& state, const MacroMoveGenerator& moveGenerator);
    /// Picks the box of the evaluated state that after() is about, given its first placement.
    void lift(const Placement& start);
    Features after(const Placement& placement);

private:
    struct Progress {
        int stage = 0;
        int done = 0;
    };

    bool isIn(int stage, Square square) const { return members_[stage][square] != 0; }
    Progress progressWith(std::optional<Square> extra) const;
    int outOfPlanAt(int stage);
    void findSurplus();
    void findOutOfPlanSquares(ResourceLimits& limits);
    void count(Square square, int change);

    const SearchDirection& direction_;
    const Hotspots& hotspots_;
    PackingPlan plan_;
    SignedVector<Flags> members_;
    Flags isPlanned_;
    /// The steps done by the end of each stage.
    SignedVector<int> doneBy_;
    /// For each stage, the squares on which a box has no part in the rest of the plan.
    SignedVector<Flags> outOfPlanSquares_;
    /// For each square, the first stage after which a box there is of no more use.
    SignedVector<int> deadlines_;

    const Squares* boxes_ = nullptr;
    Features features_;
    /// For each stage, how many of its squares are empty.
    SignedVector<int> missing_;
    SignedVector<int> outOfPlanCounts_;
    /// For each stage, how many boxes have it as their deadline.
    SignedVector<int> dueCounts_;
    /// The most boxes that are due by some stage beyond those that it holds, and the last such
    /// stage.
    int surplus_ = 0;
    int surplusStage_ = 0;
    Flags blockings_;
    /// Its square is 0, a corner of the rim, while no box is lifted.
    Placement lifted_;
    Progress withoutLifted_;
};

} // namespace quartet::sokoban::solver
