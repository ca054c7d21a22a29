#include "games/sokoban/ai/generator/design.h"

#include <algorithm>
#include <cstdlib>

namespace quartet::sokoban::generator {
namespace {

Cell imageOf(Cell cell, const DesignStyle& style) {
    const Cell far{style.frame.width - 1 - cell.x, style.frame.height - 1 - cell.y};
    switch (style.symmetry) {
    case Symmetry::None:
        break;
    case Symmetry::LeftRight:
        return {far.x, cell.y};
    case Symmetry::TopBottom:
        return {cell.x, far.y};
    case Symmetry::HalfTurn:
        return far;
    case Symmetry::Diagonal:
        return {cell.y, cell.x};
    case Symmetry::QuarterTurn:
        return {far.y, cell.x};
    }
    return cell;
}

SquareSet wholeOf(GridSize frame) {
    return ~SquareSet{0} >> static_cast<unsigned>(64 - frame.area());
}

/// The squares with floor on at most one side.
SquareSet deadEndsOf(const FloorPlan& floorPlan) {
    SquareSet once = 0;
    SquareSet twice = 0;
    for (const Direction direction : allDirections) {
        twice |= once & floorPlan.openTo(direction);
        once |= floorPlan.openTo(direction);
    }
    return floorPlan.floor() & ~twice;
}

/// The squares onto which a box can be pushed.
SquareSet possibleGoalsOf(const FloorPlan& floorPlan) {
    SquareSet squares = 0;
    for (const Direction direction : allDirections) {
        squares |= floorPlan.step(floorPlan.step(floorPlan.floor(), direction), direction);
    }
    return squares;
}

/// The squares of passages that are one square wide, except the first of each.
SquareSet passagesOf(const FloorPlan& floorPlan) {
    using enum Direction;
    const SquareSet across = floorPlan.floor() & ~floorPlan.openTo(Up) & ~floorPlan.openTo(Down);
    const SquareSet upright =
        floorPlan.floor() & ~floorPlan.openTo(Left) & ~floorPlan.openTo(Right);
    return (across & floorPlan.step(across, Right)) | (upright & floorPlan.step(upright, Down));
}

/// The walls that a connected floor surrounds, counted by Euler's formula.
int pillarsOf(const FloorPlan& floorPlan) {
    const SquareSet across = floorPlan.openTo(Direction::Right);
    const SquareSet blocks = across & floorPlan.step(across, Direction::Up);
    return 1 - std::popcount(floorPlan.floor()) + std::popcount(across) +
           std::popcount(floorPlan.openTo(Direction::Down)) - std::popcount(blocks);
}

/// The corners that follow one another diagonally, where a wall runs like stairs.
SquareSet stairsOf(const FloorPlan& floorPlan) {
    SquareSet stairs = 0;
    for (const Direction direction : allDirections) {
        const Direction side = clockwise(direction);
        const SquareSet corners =
            floorPlan.floor() & ~floorPlan.openTo(direction) & ~floorPlan.openTo(side);
        stairs |= corners & floorPlan.step(floorPlan.step(corners, opposite(direction)), side);
    }
    return stairs;
}

} // namespace

SquareSet DesignStyle::mirrored(SquareSet squares) const {
    SquareSet images = squares;
    forEachSquare(squares, [&](SquareSet square) {
        const Cell first = cellOf(frame, square);
        for (Cell cell = imageOf(first, *this); cell != first; cell = imageOf(cell, *this)) {
            images |= squareAt(frame, cell);
        }
    });
    return images;
}

SquareSet pickFrom(SquareSet squares, Random& random) {
    for (int skipped = random.below(std::popcount(squares)); skipped > 0; --skipped) {
        squares &= squares - 1;
    }
    return firstOf(squares);
}

Designer::Designer(const DesignStyle& style, Random& random)
    : style_(style), random_(random), blank_(style.frame, wholeOf(style.frame)) {}

std::optional<Design> Designer::randomDesign() {
    constexpr std::array<GridSize, 7> blocks{
        {{2, 2}, {2, 2}, {3, 2}, {2, 3}, {3, 3}, {3, 1}, {1, 3}}};
    Design design;
    while (std::popcount(design.floor) < style_.floor) {
        const SquareSet edge = blank_.around(design.floor) & ~design.floor;
        const SquareSet square = pickFrom(edge != 0 ? edge : blank_.floor(), random_);
        design.floor |= style_.mirrored(blockOver(square, pickFrom(blocks, random_)));
    }
    // A pillar goes into every open space.
    const SquareSet inner = blank_.floor() & ~blank_.around(~design.floor);
    for (SquareSet open = inner; open != 0;) {
        const SquareSet pillar = style_.mirrored(pickFrom(open, random_));
        design.floor &= random_.below(3) == 0 ? ~pillar : blank_.floor();
        open &= ~(pillar | blank_.around(pillar));
    }
    return completed(design);
}

std::optional<Design> Designer::mutate(Design design) {
    constexpr std::array<GridSize, 8> blocks{
        {{1, 1}, {1, 1}, {1, 1}, {2, 1}, {1, 2}, {2, 2}, {3, 1}, {1, 3}}};

    const SquareSet edge = blank_.around(design.floor) & ~design.floor;
    const int choice = random_.below(10);
    if (choice < 3 || edge == 0) {
        design.floor &= ~style_.mirrored(pickFrom(design.floor, random_));
    } else if (choice < 6) {
        const SquareSet square = pickFrom(edge, random_);
        design.floor |= style_.mirrored(blockOver(square, pickFrom(blocks, random_)));
    } else if (choice < 8) {
        const SquareSet wall = pickFrom(edge, random_);
        const SquareSet next = pickFrom(blank_.around(wall) & design.floor, random_);
        design.floor = (design.floor | style_.mirrored(wall)) & ~style_.mirrored(next);
    } else {
        const SquareSet goal = pickFrom(design.goals, random_);
        design.goals &= ~(style_.hasSymmetricGoals ? style_.mirrored(goal) : goal);
    }
    return completed(design);
}

int Designer::shapePenalty(const Design& design) const {
    const FloorPlan floorPlan(style_.frame, design.floor);
    // Symmetry makes a pattern of what would otherwise look like noise.
    const int perCorner = style_.symmetry == Symmetry::None ? 5 : 3;
    const int perStair = style_.symmetry == Symmetry::None ? 8 : 5;
    const int perGroup = style_.hasSymmetricGoals ? 6 : 24;
    return perCorner * floorPlan.corners() +
           8 * std::abs(std::popcount(design.floor) - style_.floor) +
           32 * std::max(0, style_.pillars - pillarsOf(floorPlan)) +
           8 * std::popcount(passagesOf(floorPlan)) +
           perStair * std::popcount(stairsOf(floorPlan)) +
           perGroup * static_cast<int>(floorPlan.partsOf(design.goals).size());
}

SquareSet Designer::blockOver(SquareSet square, GridSize size) {
    const Cell cell = cellOf(style_.frame, square);
    const int left = cell.x - random_.below(size.width);
    const int top = cell.y - random_.below(size.height);
    SquareSet block = 0;
    size.forEachCell(
        [&](Cell part) { block |= squareAt(style_.frame, {left + part.x, top + part.y}); });
    return block;
}

/// Walls up dead ends, and adds the goals that are missing.
std::optional<Design> Designer::completed(Design design) {
    const SquareSet niches = style_.mirrored(design.goals);
    while (const SquareSet deadEnds = deadEndsOf({style_.frame, design.floor}) & ~niches) {
        design.floor &= ~deadEnds;
    }
    const FloorPlan floorPlan(style_.frame, design.floor);
    const SquareSet possible = possibleGoalsOf(floorPlan);
    if (floorPlan.partsOf(design.floor).size() != 1 || std::popcount(possible) <= style_.boxes) {
        return std::nullopt;
    }
    design.goals &= possible;
    while (std::popcount(design.goals) < style_.boxes) {
        const SquareSet vacant = possible & ~design.goals;
        const SquareSet beside = vacant & floorPlan.around(design.goals);
        const bool joins = beside != 0 && random_.below(4) != 0;
        const SquareSet goal = pickFrom(joins ? beside : vacant, random_);
        design.goals |= style_.hasSymmetricGoals ? style_.mirrored(goal) : goal;
    }
    return std::popcount(design.goals) == style_.boxes ? std::optional(design) : std::nullopt;
}

} // namespace quartet::sokoban::generator
