#include "games/sokoban/ai/solver/board_state.h"

namespace quartet::sokoban::solver {

BoardState::BoardState(const StaticBoard& board)
    : board_(board), contents_(board.area()), rings_(board.area()), emptyZones_(board.area()),
      zones_(board.area()), visited_(board.floor().count() + 1) {
    for (Square square = 0; square < board.area(); ++square) {
        contents_[square] = static_cast<std::int16_t>(board.islandAt(square));
    }
    for (const Square square : board.floor()) {
        emptyZones_[square] = unvisited;
        for (int place = 0; place < 8; ++place) {
            if (board.isWall(square + board.ring(place))) {
                rings_[square] |= static_cast<std::uint8_t>(only(place));
            }
        }
    }
}

void BoardState::put(Square square, int obstacle) {
    contents_[square] = static_cast<std::int16_t>(obstacle);
    boxesKey_ ^= board_.boxKey(square);
    // Bytes may alias anything, so all else is read before the first is written.
    const int row = board_.width();
    std::uint8_t* const centre = &rings_[square];
    centre[row] ^= 1U;
    centre[row - 1] ^= 2U;
    centre[-1] ^= 4U;
    centre[-row - 1] ^= 8U;
    centre[-row] ^= 16U;
    centre[1 - row] ^= 32U;
    centre[1] ^= 64U;
    centre[row + 1] ^= 128U;
}

void BoardState::clear() {
    for (const Square square : boxes_) {
        put(square, 0);
    }
    boxes_.clear();
}

void BoardState::add(Square square) {
    boxes_.push_back(square);
    put(square, board_.islandCount() + boxes_.count());
    work_ += 2;
}

void BoardState::move(int box, Square to) {
    put(boxes_[box], 0);
    boxes_[box] = to;
    put(to, board_.islandCount() + box + 1);
}

int BoardState::flood(Square from, std::int16_t zone, int length) {
    const int row = board_.width();
    std::int16_t* const zones = zones_.data();
    Square* const visited = visited_.data();
    const auto visit = [&](Square square) {
        if (zones[square] == unvisited) {
            zones[square] = zone;
            visited[length++] = square;
        }
    };
    int next = length;
    for (visit(from); next < length; ++next) {
        const Square square = visited[next];
        visit(square - 1);
        visit(square + 1);
        visit(square - row);
        visit(square + row);
    }
    return length;
}

void BoardState::walkFrom(Square keeper) {
    std::ranges::copy(emptyZones_, zones_.begin());
    for (const Square square : boxes_) {
        zones_[square] = 0;
    }
    reachCount_ = flood(keeper, keeperZone, 0);
    keeper_ = *std::min_element(visited_.begin(), visited_.begin() + reachCount_);
    corralEnds_.clear();
    corralEnds_.push_back(reachCount_);
    work_ += reachCount_ + 20;
}

Sides BoardState::reachedSides(Square square) const {
    Sides sides = 0;
    for (Side side = 0; side < sideCount; ++side) {
        sides |= reaches(square + board_.step(side)) ? only(side) : 0;
    }
    return sides;
}

void BoardState::findCorrals() {
    const int freeCount = board_.floor().count() - boxes_.count();
    // The floor is all of a piece, so every corral has a box beside it.
    for (int box = 0; box < boxes_.count() && corralEnds_.back() < freeCount; ++box) {
        for (Side side = 0; side < sideCount; ++side) {
            if (const Square next = boxes_[box] + board_.step(side); zones_[next] == unvisited) {
                const auto zone = static_cast<std::int16_t>(keeperZone + corralEnds_.count());
                corralEnds_.push_back(flood(next, zone, corralEnds_.back()));
            }
        }
    }
    work_ += freeCount - reachCount_;
}

} // namespace quartet::sokoban::solver
