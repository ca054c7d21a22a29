#pragma once

#include "games/snake/ai/beam_search.h"
#include "games/snake/ai/lanes.h"

namespace quartet::snake {

/// Prices the shape that a route gives the body, in steps that it will cost later.
///
/// A junction that the body has passed only once leaves an empty strip along its side, and an apple
/// there cannot be eaten without a detour or a pocket. So opening a junction costs, and closing one
/// pays, each by how long the strip would last after the route ends. Running along a wall pays too:
/// it keeps the empty squares together in the middle.
class ShapeCost {
public:
    /// Keeps references to the lanes and the vacancies.
    ShapeCost(const Lanes& lanes, const StepCounts& vacancy, int length)
        : lanes_(lanes), vacancy_(vacancy), length_(length),
          costPerStepOpen_(junctionCost / static_cast<float>(vacancy.size())) {}

    /// For a step along the lanes, on a route that will end after `end` steps.
    float ofStep(const BeamSearch& beam, const BeamSearch::Node& node, Square next, int end) const {
        const AdjacentSquares& exits = lanes_.exits()[node.square];
        const int ownLife = std::max(0, length_ + beam.steps() + 1 - end);
        if (exits.size() == 1) {
            return -std::min(greatestWallReward, wallWorth * costOfOpening(ownLife));
        }
        const Square other = exits.front() == next ? exits.back() : exits.front();
        const int otherLife = beam.hasEntered(node, other) ? ownLife : vacancy_[other] - end;
        return otherLife > 0 ? -costOfOpening(otherLife) : costOfOpening(ownLife);
    }

private:
    /// For a junction that stays open for as many steps as the board has squares.
    static constexpr float junctionCost = 1.4F;
    /// A step along a wall is worth as much as closing this many junctions, up to a limit.
    static constexpr float wallWorth = 2;
    static constexpr float greatestWallReward = 0.6F;

    float costOfOpening(int life) const { return costPerStepOpen_ * static_cast<float>(life); }

    const Lanes& lanes_;
    const StepCounts& vacancy_;
    int length_;
    float costPerStepOpen_;
};

} // namespace quartet::snake
