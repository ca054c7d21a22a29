#include "games/sokoban/ai/generator/puzzle.h"

#include <algorithm>

namespace quartet::sokoban::generator {
namespace {

char symbolAt(const Puzzle& puzzle, Cell cell) {
    const SquareSet square = squareAt(puzzle.frame, cell) & puzzle.floor;
    if (square == 0) {
        SquareSet near = 0;
        GridSize{3, 3}.forEachCell([&](Cell shift) {
            near |= squareAt(puzzle.frame, {cell.x + shift.x - 1, cell.y + shift.y - 1});
        });
        return (near & puzzle.floor) != 0 ? '#' : ' ';
    }
    const std::string_view symbols = (square & puzzle.goals) != 0 ? "*+." : "$@ ";
    if ((square & puzzle.boxes) != 0) {
        return symbols[0];
    }
    return symbols[square == puzzle.keeper ? 1 : 2];
}

struct UsedSquares {
    /// Where the keeper or a moving box has been, from the first push on.
    SquareSet used = 0;
    SquareSet unmovedBoxes = 0;
};

UsedSquares squaresUsedBy(const Puzzle& puzzle, std::span<const Direction> solution) {
    const FloorPlan floorPlan = puzzle.floorPlan();
    UsedSquares usedSquares{.unmovedBoxes = puzzle.boxes};
    SquareSet keeper = puzzle.keeper;
    SquareSet boxes = puzzle.boxes;
    for (const Direction direction : solution) {
        const SquareSet next = floorPlan.step(keeper, direction);
        const SquareSet pushed = next & boxes;
        if (pushed != 0 || usedSquares.used != 0) {
            usedSquares.used |= keeper | next | floorPlan.step(pushed, direction);
        }
        boxes ^= pushed | floorPlan.step(pushed, direction);
        usedSquares.unmovedBoxes &= boxes;
        keeper = next;
    }
    return usedSquares;
}

/// Starts the keeper on the first square that is needed anyway. Returns the first walk that is
/// left.
SquareSet shortenFirstWalk(Puzzle& puzzle, std::vector<Direction>& solution, SquareSet used) {
    const FloorPlan floorPlan = puzzle.floorPlan();
    const SquareSet wanted = used & ~puzzle.goals;
    SquareSet walk = 0;
    std::ptrdiff_t skipped = 0;
    SquareSet keeper = puzzle.keeper;
    for (auto move = solution.begin(); (keeper & puzzle.boxes) == 0; ++move) {
        if ((puzzle.keeper & wanted) == 0 && (keeper & wanted) != 0) {
            puzzle.keeper = keeper;
            skipped = move - solution.begin();
            walk = 0;
        }
        walk |= keeper;
        keeper = floorPlan.step(keeper, *move);
    }
    solution.erase(solution.begin(), solution.begin() + skipped);
    return walk;
}

} // namespace

FloorPlan::FloorPlan(GridSize frame, SquareSet floor)
    : floor_(floor), shifts_{-frame.width, 1, frame.width, -1} {
    SquareSet leftColumn = 0;
    for (int y = 0; y < frame.height; ++y) {
        leftColumn |= squareAt(frame, {0, y});
    }
    const auto width = static_cast<unsigned>(frame.width);
    const SquareSet openToLeft = floor & (floor << 1U) & ~leftColumn;
    open_ = {floor & (floor << width), openToLeft >> 1U, floor & (floor >> width), openToLeft};
}

std::vector<SquareSet> FloorPlan::partsOf(SquareSet squares) const {
    std::vector<SquareSet> parts;
    while (squares != 0) {
        parts.push_back(spread(firstOf(squares), squares));
        squares &= ~parts.back();
    }
    return parts;
}

int FloorPlan::corners() const {
    // Each straight stretch of wall begins at one corner.
    int count = 0;
    for (const Direction direction : allDirections) {
        const SquareSet alongWall = floor_ & ~openTo(direction);
        count += std::popcount(alongWall & ~step(alongWall, clockwise(direction)));
    }
    return count;
}

Board Puzzle::toBoard() const {
    std::string text;
    for (int y = -1; y <= frame.height; ++y) {
        for (int x = -1; x <= frame.width; ++x) {
            text += symbolAt(*this, {x, y});
        }
        text += '\n';
    }
    return Board::fromText(text);
}

void strip(Puzzle& puzzle, std::vector<Direction>& solution,
           const std::function<SquareSet(SquareSet)>& mirrored) {
    const UsedSquares usedSquares = squaresUsedBy(puzzle, solution);
    const SquareSet used =
        mirrored(usedSquares.used | shortenFirstWalk(puzzle, solution, usedSquares.used));
    puzzle.floor &= ~usedSquares.unmovedBoxes;
    puzzle.goals &= ~usedSquares.unmovedBoxes;
    puzzle.boxes &= ~usedSquares.unmovedBoxes;

    const auto removeIfCalmer = [&](SquareSet squares) {
        const SquareSet rest = puzzle.floor & ~mirrored(squares);
        if (FloorPlan(puzzle.frame, rest).corners() <= puzzle.floorPlan().corners()) {
            puzzle.floor = rest;
        }
    };
    for (SquareSet before = 0; before != puzzle.floor;) {
        before = puzzle.floor;
        std::ranges::for_each(puzzle.floorPlan().partsOf(puzzle.floor & ~used), removeIfCalmer);
        forEachSquare(puzzle.floor & ~used, removeIfCalmer);
        puzzle.floor = puzzle.floorPlan().spread(puzzle.keeper, puzzle.floor);
    }
}

} // namespace quartet::sokoban::generator
