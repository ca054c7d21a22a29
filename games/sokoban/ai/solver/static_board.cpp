#include "games/sokoban/ai/solver/static_board.h"

#include "common/core/bounds.h"
#include "common/core/random.h"

namespace quartet::sokoban::solver {
namespace {

constexpr int largestArea = 1 << 14;
constexpr int mostFloor = 4096;
constexpr int mostBoxes = 250;
constexpr int unlabelled = -1;

/// The floor with a rim of wall.
Bounds frameAroundFloor(const Board& board) {
    const auto [corner, size] =
        boundsOf(board.size, [&](Cell cell) { return board.floor.contains(cell); });
    return {{corner.x - 1, corner.y - 1}, {size.width + 2, size.height + 2}};
}

} // namespace

bool StaticBoard::fits(const Board& board) {
    int floor = 0;
    int boxes = 0;
    board.size.forEachCell([&](Cell cell) {
        if (board.floor.contains(cell)) {
            ++floor;
            boxes += board.boxes.contains(cell) ? 1 : 0;
        }
    });
    return floor <= mostFloor && boxes <= mostBoxes &&
           frameAroundFloor(board).size.area() <= largestArea;
}

StaticBoard::StaticBoard(const Board& board, std::optional<Cell> finish) {
    const Bounds frame = frameAroundFloor(board);
    size_ = frame.size;
    const int row = size_.width;
    ring_ = {-row, 1 - row, 1, row + 1, row, row - 1, -1, -row - 1};
    Random random(1);
    size_.forEachCell([&](Cell inFrame) {
        const Cell cell{inFrame.x + frame.corner.x, inFrame.y + frame.corner.y};
        const Square square = islands_.count();
        keys_.push_back(random.next());
        islands_.push_back(board.floor.contains(cell) ? 0 : unlabelled);
        if (!board.floor.contains(cell)) {
            return;
        }
        floor_.push_back(square);
        if (board.goals.contains(cell)) {
            goals_.push_back(square);
        }
        if (board.boxes.contains(cell)) {
            start_.boxes.push_back(square);
        }
        if (board.keeper == cell) {
            start_.keeper = square;
        }
        if (finish == cell) {
            finish_ = square;
        }
    });
    labelIslands();
}

void StaticBoard::labelIslands() {
    for (Square first = 0; first < area(); ++first) {
        if (islands_[first] != unlabelled) {
            continue;
        }
        islands_[first] = ++islandCount_;
        for (std::vector<Square> open{first}; !open.empty();) {
            const Square square = open.back();
            open.pop_back();
            // An offset that wraps round leads from rim to rim, which is one island anyway.
            for (const int offset : ring_) {
                const Square next = square + offset;
                if (next >= 0 && next < area() && islands_[next] == unlabelled) {
                    islands_[next] = islandCount_;
                    open.push_back(next);
                }
            }
        }
    }
}

Flags StaticBoard::flagsFor(const Squares& squares) const {
    Flags flags(area());
    for (const Square square : squares) {
        flags[square] = 1;
    }
    return flags;
}

} // namespace quartet::sokoban::solver
