#include "games/sokoban/ai/generator/puzzle.h"

#include "common/core/bounds.h"

#include <algorithm>
#include <limits>

namespace quartet::sokoban::generator {
namespace {

char symbolAt(const Puzzle& puzzle, Cell cell) {
    const Squares square = squareAt(puzzle.frame, cell) & puzzle.floor;
    if (square == 0) {
        Squares near = 0;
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

struct Trace {
    /// Where the keeper or a moving box has been, from the first push on.
    Squares used = 0;
    Squares unmovedBoxes = 0;
};

Trace traceOf(const Puzzle& puzzle, std::span<const Direction> solution) {
    const Room room = puzzle.room();
    Trace trace{.unmovedBoxes = puzzle.boxes};
    Squares keeper = puzzle.keeper;
    Squares boxes = puzzle.boxes;
    for (const Direction direction : solution) {
        const Squares next = room.step(keeper, direction);
        const Squares pushed = next & boxes;
        if (pushed != 0 || trace.used != 0) {
            trace.used |= keeper | next | room.step(pushed, direction);
        }
        boxes ^= pushed | room.step(pushed, direction);
        trace.unmovedBoxes &= boxes;
        keeper = next;
    }
    return trace;
}

/// Starts the keeper on the first square that is needed anyway. Returns the first walk that is
/// left.
Squares shortenFirstWalk(Puzzle& puzzle, std::vector<Direction>& solution, Squares used) {
    const Room room = puzzle.room();
    const Squares wanted = used & ~puzzle.goals;
    Squares walk = 0;
    std::ptrdiff_t skipped = 0;
    Squares keeper = puzzle.keeper;
    for (auto move = solution.begin(); (keeper & puzzle.boxes) == 0; ++move) {
        if ((puzzle.keeper & wanted) == 0 && (keeper & wanted) != 0) {
            puzzle.keeper = keeper;
            skipped = move - solution.begin();
            walk = 0;
        }
        walk |= keeper;
        keeper = room.step(keeper, *move);
    }
    solution.erase(solution.begin(), solution.begin() + skipped);
    return walk;
}

} // namespace

Room::Room(GridSize frame, Squares floor)
    : floor_(floor), shifts_{-frame.width, 1, frame.width, -1} {
    Squares leftColumn = 0;
    for (int y = 0; y < frame.height; ++y) {
        leftColumn |= squareAt(frame, {0, y});
    }
    const auto width = static_cast<unsigned>(frame.width);
    const Squares openToLeft = floor & (floor << 1U) & ~leftColumn;
    open_ = {floor & (floor << width), openToLeft >> 1U, floor & (floor >> width), openToLeft};
}

std::vector<Squares> Room::partsOf(Squares squares) const {
    std::vector<Squares> parts;
    while (squares != 0) {
        parts.push_back(spread(firstOf(squares), squares));
        squares &= ~parts.back();
    }
    return parts;
}

int Room::corners() const {
    // Each straight stretch of wall begins at one corner.
    int count = 0;
    for (const Direction direction : allDirections) {
        const Squares alongWall = floor_ & ~openTo(direction);
        count += std::popcount(alongWall & ~step(alongWall, clockwise(direction)));
    }
    return count;
}

std::optional<Puzzle> Puzzle::fromBoard(const Board& board) {
    constexpr int mostSquares = std::numeric_limits<Squares>::digits;
    const Bounds bounds =
        boundsOf(board.size, [&](Cell cell) { return board.floor.contains(cell); });
    const Cell first = bounds.corner;
    Puzzle puzzle{.frame = bounds.size};
    if (puzzle.frame.area() > mostSquares || puzzle.frame.width == mostSquares) {
        return std::nullopt;
    }
    board.size.forEachCell([&](Cell cell) {
        if (board.floor.contains(cell)) {
            const Squares square = squareAt(puzzle.frame, {cell.x - first.x, cell.y - first.y});
            puzzle.floor |= square;
            puzzle.goals |= board.goals.contains(cell) ? square : 0;
            puzzle.boxes |= board.boxes.contains(cell) ? square : 0;
            puzzle.keeper |= board.keeper == cell ? square : 0;
        }
    });
    return puzzle;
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
           const std::function<Squares(Squares)>& mirrored) {
    const Trace trace = traceOf(puzzle, solution);
    const Squares used = mirrored(trace.used | shortenFirstWalk(puzzle, solution, trace.used));
    puzzle.floor &= ~trace.unmovedBoxes;
    puzzle.goals &= ~trace.unmovedBoxes;
    puzzle.boxes &= ~trace.unmovedBoxes;

    const auto removeIfCalmer = [&](Squares squares) {
        const Squares rest = puzzle.floor & ~mirrored(squares);
        if (Room(puzzle.frame, rest).corners() <= puzzle.room().corners()) {
            puzzle.floor = rest;
        }
    };
    for (Squares before = 0; before != puzzle.floor;) {
        before = puzzle.floor;
        std::ranges::for_each(puzzle.room().partsOf(puzzle.floor & ~used), removeIfCalmer);
        forEachSquare(puzzle.floor & ~used, removeIfCalmer);
        puzzle.floor = puzzle.room().spread(puzzle.keeper, puzzle.floor);
    }
}

} // namespace quartet::sokoban::generator
