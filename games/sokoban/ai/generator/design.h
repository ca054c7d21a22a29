#pragma once

#include "common/core/random.h"
#include "games/sokoban/ai/generator/puzzle.h"

#include <optional>

namespace quartet::sokoban::generator {

enum class Symmetry { None, LeftRight, TopBottom, HalfTurn, Diagonal, QuarterTurn };

/// What stays the same while a design is reworked.
struct DesignStyle {
    GridSize frame{};
    int boxes = 0;
    /// Of the walls.
    Symmetry symmetry = Symmetry::None;
    bool hasSymmetricGoals = false;
    /// How many squares of floor to aim at.
    int floor = 0;
    /// How many to have at least. Without such a wish, small rooms all end up as the same few.
    int pillars = 0;

    /// The squares together with their images under the symmetry.
    SquareSet mirrored(SquareSet squares) const;
};

/// A room and its goals. The search decides where the boxes start.
struct Design {
    SquareSet floor = 0;
    SquareSet goals = 0;

    auto operator<=>(const Design&) const = default;
};

/// One of the squares, of which there must be some.
SquareSet pickFrom(SquareSet squares, Random& random);

template <typename Value, std::size_t count>
Value pickFrom(const std::array<Value, count>& values, Random& random) {
    return values.at(static_cast<std::size_t>(random.below(static_cast<int>(count))));
}

/// Draws and mutates designs in one style. An attempt that gives no sound room gives nothing.
class Designer {
public:
    Designer(const DesignStyle& style, Random& random);

    std::optional<Design> randomDesign();
    std::optional<Design> mutate(Design design);

    /// Grows with a ragged outline, long passages, scattered goals, and departures from the style.
    int shapePenalty(const Design& design) const;

private:
    SquareSet blockOver(SquareSet square, GridSize size);
    std::optional<Design> completed(Design design);

    DesignStyle style_;
    Random& random_;
    /// The frame with nothing but floor.
    FloorPlan blank_;
};

} // namespace quartet::sokoban::generator
