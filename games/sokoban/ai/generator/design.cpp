#include "games/sokoban/ai/generator/design.h"

#include <algorithm>
#include <cstdlib>

namespace quartet::sokoban::generator {
namespace {

Cell imageOf(Cell cell, const Style& style) {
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

Squares wholeOf(GridSize frame) {
    return ~Squares{0} >> static_cast<unsigned>(64 - frame.area());
}

/// The squares with floor on at most one side.
Squares deadEndsOf(const Room& room) {
    Squares once = 0;
    Squares twice = 0;
    for (const Direction direction : allDirections) {
        twice |= once & room.openTo(direction);
        once |= room.openTo(direction);
    }
    return room.floor() & ~twice;
}

/// The squares onto which a box can be pushed.
Squares possibleGoalsOf(const Room& room) {
    Squares squares = 0;
    for (const Direction direction : allDirections) {
        squares |= room.step(room.step(room.floor(), direction), direction);
    }
    return squares;
}

/// The squares of passages that are one square wide, except the first of each.
Squares passagesOf(const Room& room) {
    using enum Direction;
    const Squares across = room.floor() & ~room.openTo(Up) & ~room.openTo(Down);
    const Squares upright = room.floor() & ~room.openTo(Left) & ~room.openTo(Right);
    return (across & room.step(across, Right)) | (upright & room.step(upright, Down));
}

/// The walls that a connected floor surrounds, counted by Euler's formula.
int pillarsOf(const Room& room) {
    const Squares across = room.openTo(Direction::Right);
    const Squares blocks = across & room.step(across, Direction::Up);
    return 1 - std::popcount(room.floor()) + std::popcount(across) +
           std::popcount(room.openTo(Direction::Down)) - std::popcount(blocks);
}

/// The corners that follow one another diagonally, where a wall runs like stairs.
Squares stairsOf(const Room& room) {
    Squares stairs = 0;
    for (const Direction direction : allDirections) {
        const Direction side = clockwise(direction);
        const Squares corners = room.floor() & ~room.openTo(direction) & ~room.openTo(side);
        stairs |= corners & room.step(room.step(corners, opposite(direction)), side);
    }
    return stairs;
}

} // namespace

Squares Style::mirrored(Squares squares) const {
    Squares images = squares;
    forEachSquare(squares, [&](Squares square) {
        const Cell first = cellOf(frame, square);
        for (Cell cell = imageOf(first, *this); cell != first; cell = imageOf(cell, *this)) {
            images |= squareAt(frame, cell);
        }
    });
    return images;
}

Squares pickFrom(Squares squares, Random& random) {
    for (int skipped = random.below(std::popcount(squares)); skipped > 0; --skipped) {
        squares &= squares - 1;
    }
    return firstOf(squares);
}

Designer::Designer(const Style& style, Random& random)
    : style_(style), random_(random), blank_(style.frame, wholeOf(style.frame)) {}

std::optional<Design> Designer::sketch() {
    constexpr std::array<GridSize, 7> blocks{
        {{2, 2}, {2, 2}, {3, 2}, {2, 3}, {3, 3}, {3, 1}, {1, 3}}};
    Design design;
    while (std::popcount(design.floor) < style_.floor) {
        const Squares edge = blank_.around(design.floor) & ~design.floor;
        const Squares square = pickFrom(edge != 0 ? edge : blank_.floor(), random_);
        design.floor |= style_.mirrored(blockOver(square, pickFrom(blocks, random_)));
    }
    // A pillar goes into every open space.
    const Squares inner = blank_.floor() & ~blank_.around(~design.floor);
    for (Squares open = inner; open != 0;) {
        const Squares pillar = style_.mirrored(pickFrom(open, random_));
        design.floor &= random_.below(3) == 0 ? ~pillar : blank_.floor();
        open &= ~(pillar | blank_.around(pillar));
    }
    return completed(design);
}

std::optional<Design> Designer::vary(Design design) {
    constexpr std::array<GridSize, 8> blocks{
        {{1, 1}, {1, 1}, {1, 1}, {2, 1}, {1, 2}, {2, 2}, {3, 1}, {1, 3}}};

    const Squares edge = blank_.around(design.floor) & ~design.floor;
    const int choice = random_.below(10);
    if (choice < 3 || edge == 0) {
        design.floor &= ~style_.mirrored(pickFrom(design.floor, random_));
    } else if (choice < 6) {
        const Squares square = pickFrom(edge, random_);
        design.floor |= style_.mirrored(blockOver(square, pickFrom(blocks, random_)));
    } else if (choice < 8) {
        const Squares wall = pickFrom(edge, random_);
        const Squares next = pickFrom(blank_.around(wall) & design.floor, random_);
        design.floor = (design.floor | style_.mirrored(wall)) & ~style_.mirrored(next);
    } else {
        const Squares goal = pickFrom(design.goals, random_);
        design.goals &= ~(style_.hasSymmetricGoals ? style_.mirrored(goal) : goal);
    }
    return completed(design);
}

int Designer::untidiness(const Design& design) const {
    const Room room(style_.frame, design.floor);
    // Symmetry makes a pattern of what would otherwise look like noise.
    const int perCorner = style_.symmetry == Symmetry::None ? 5 : 3;
    const int perStair = style_.symmetry == Symmetry::None ? 8 : 5;
    const int perGroup = style_.hasSymmetricGoals ? 6 : 24;
    return perCorner * room.corners() + 8 * std::abs(std::popcount(design.floor) - style_.floor) +
           32 * std::max(0, style_.pillars - pillarsOf(room)) +
           8 * std::popcount(passagesOf(room)) + perStair * std::popcount(stairsOf(room)) +
           perGroup * static_cast<int>(room.partsOf(design.goals).size());
}

Squares Designer::blockOver(Squares square, GridSize size) {
    const Cell cell = cellOf(style_.frame, square);
    const int left = cell.x - random_.below(size.width);
    const int top = cell.y - random_.below(size.height);
    Squares block = 0;
    size.forEachCell(
        [&](Cell part) { block |= squareAt(style_.frame, {left + part.x, top + part.y}); });
    return block;
}

/// Walls up dead ends, and adds the goals that are missing.
std::optional<Design> Designer::completed(Design design) {
    const Squares niches = style_.mirrored(design.goals);
    while (const Squares deadEnds = deadEndsOf({style_.frame, design.floor}) & ~niches) {
        design.floor &= ~deadEnds;
    }
    const Room room(style_.frame, design.floor);
    const Squares possible = possibleGoalsOf(room);
    if (room.partsOf(design.floor).size() != 1 || std::popcount(possible) <= style_.boxes) {
        return std::nullopt;
    }
    design.goals &= possible;
    while (std::popcount(design.goals) < style_.boxes) {
        const Squares vacant = possible & ~design.goals;
        const Squares beside = vacant & room.around(design.goals);
        const bool joins = beside != 0 && random_.below(4) != 0;
        const Squares goal = pickFrom(joins ? beside : vacant, random_);
        design.goals |= style_.hasSymmetricGoals ? style_.mirrored(goal) : goal;
    }
    return std::popcount(design.goals) == style_.boxes ? std::optional(design) : std::nullopt;
}

} // namespace quartet::sokoban::generator
