#include "games/sokoban/ai/solver/room.h"

namespace quartet::sokoban::solver {

Room::Room(const Maze& maze)
    : maze_(maze), contents_(maze.area()), rings_(maze.area()), emptyZones_(maze.area()),
      zones_(maze.area()), visited_(maze.floor().count() + 1) {
    for (Square square = 0; square < maze.area(); ++square) {
        contents_[square] = static_cast<std::int16_t>(maze.islandAt(square));
    }
    for (const Square square : maze.floor()) {
        emptyZones_[square] = unvisited;
        for (int place = 0; place < 8; ++place) {
            if (maze.isWall(square + maze.ring(place))) {
                rings_[square] |= static_cast<std::uint8_t>(only(place));
            }
        }
    }
}

void Room::put(Square square, int obstacle) {
    contents_[square] = static_cast<std::int16_t>(obstacle);
    boxesKey_ ^= maze_.boxKey(square);
    // Bytes may alias anything, so all else is read before the first is written.
    const int row = maze_.width();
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

void Room::clear() {
    for (const Square square : boxes_) {
        put(square, 0);
    }
    boxes_.clear();
}

void Room::add(Square square) {
    boxes_.push_back(square);
    put(square, maze_.islandCount() + boxes_.count());
    work_ += 2;
}

void Room::move(int box, Square to) {
    put(boxes_[box], 0);
    boxes_[box] = to;
    put(to, maze_.islandCount() + box + 1);
}

int Room::flood(Square from, std::int16_t zone, int length) {
    const int row = maze_.width();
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

void Room::walkFrom(Square keeper) {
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

Sides Room::reachedSides(Square square) const {
    Sides sides = 0;
    for (Side side = 0; side < sideCount; ++side) {
        sides |= reaches(square + maze_.step(side)) ? only(side) : 0;
    }
    return sides;
}

void Room::findCorrals() {
    const int freeCount = maze_.floor().count() - boxes_.count();
    // The floor is all of a piece, so every corral has a box beside it.
    for (int box = 0; box < boxes_.count() && corralEnds_.back() < freeCount; ++box) {
        for (Side side = 0; side < sideCount; ++side) {
            if (const Square next = boxes_[box] + maze_.step(side); zones_[next] == unvisited) {
                const auto zone = static_cast<std::int16_t>(keeperZone + corralEnds_.count());
                corralEnds_.push_back(flood(next, zone, corralEnds_.back()));
            }
        }
    }
    work_ += freeCount - reachCount_;
}

} // namespace quartet::sokoban::solver
