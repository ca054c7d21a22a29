#include "games/sokoban/ai/solver/hauler.h"

#include <numeric>

namespace quartet::sokoban::solver {
namespace {

/// The eight squares round a box, as openings (runs of free sides) and the barriers between them.
struct Ring {
    /// Of openings, and so of barriers. Barrier i follows opening i, clockwise.
    std::uint8_t count = 0;
    std::array<std::uint8_t, 4> openings{};
    /// The place in the ring of one obstacle in each barrier.
    std::array<std::uint8_t, 4> barriers{};
    /// The opening that each free side belongs to.
    std::array<std::uint8_t, 4> openingOf{};
};

constexpr Ring ringFor(unsigned blocked) {
    Ring ring;
    if (blocked == 0) {
        ring.count = 1;
        ring.openings[0] = allSides;
        return ring;
    }
    const auto first = static_cast<unsigned>(std::countr_zero(blocked));
    unsigned sides = 0;
    for (unsigned turn = 1; turn <= 8; ++turn) {
        const unsigned place = (first + turn) % 8;
        if ((blocked >> place & 1U) == 0) {
            if (place % 2 == 0) {
                sides |= 1U << (place / 2);
                ring.openingOf.at(place / 2) = ring.count;
            }
        } else if (sides != 0) {
            ring.openings.at(ring.count) = static_cast<std::uint8_t>(sides);
            ring.barriers.at(ring.count++) = static_cast<std::uint8_t>(place);
            sides = 0;
        }
    }
    return ring;
}

constexpr auto rings = [] {
    std::array<Ring, 256> all{};
    for (unsigned blocked = 0; blocked < all.size(); ++blocked) {
        all.at(blocked) = ringFor(blocked);
    }
    return all;
}();

} // namespace

Hauler::Hauler(Room& room) : room_(room), maze_(room.maze()), seen_(maze_.area()) {
    survey();
}

void Hauler::survey() {
    contacts_.clear();
    for (const Square square : room_.boxes()) {
        const int box = room_.obstacleAt(square);
        int last = 0;
        for (unsigned blocked = room_.ringAt(square); blocked != 0;) {
            const int other = room_.obstacleAt(square + maze_.ring(takeLowest(blocked)));
            if (other < box && other != last) {
                contacts_.emplace_back(box, other);
                last = other;
            }
        }
    }
    gather(whole_, 0);
    clumps_ = &whole_;
}

void Hauler::gather(Clumps& clumps, int without) {
    Table<int>& names = clumps.names;
    const int count = maze_.islandCount() + room_.boxes().count() + 1;
    names.resize(static_cast<std::size_t>(count));
    std::iota(names.begin(), names.end(), 0);
    const auto nameOf = [&](int obstacle) {
        while (names[obstacle] != obstacle) {
            obstacle = names[obstacle];
        }
        return obstacle;
    };
    clumps.walledCount = maze_.islandCount();
    for (const auto& [first, second] : contacts_) {
        if (first != without && second != without) {
            const int one = nameOf(first);
            const int other = nameOf(second);
            const int high = std::max(one, other);
            names[high] = std::min(one, other);
            clumps.walledCount -= one != other && high <= maze_.islandCount() ? 1 : 0;
        }
    }
    for (int& name : names) {
        name = names[name];
    }
    room_.addWork(count + static_cast<int>(contacts_.size()));
}

inline Hauler::Split Hauler::splitAt(Square square, Side side) const {
    const Ring& ring = rings[room_.ringAt(square)];
    if (ring.count < 2) {
        return {ring.openings[0], 1};
    }
    const auto clumpOf = [&](unsigned barrier) {
        return clumps_->names[room_.obstacleAt(square + maze_.ring(ring.barriers[barrier]))];
    };
    const unsigned own = ring.openingOf[static_cast<unsigned>(side)];
    if (ring.count == 2) {
        return clumpOf(0) == clumpOf(1) ? Split{ring.openings[own], 2}
                                        : Split{Sides{ring.openings[0]} | ring.openings[1], 1};
    }
    Split split{Sides{ring.openings[0]} | ring.openings[1] | ring.openings[2] | ring.openings[3],
                1};
    for (unsigned last = 1; last < ring.count; ++last) {
        Sides between = 0;
        for (unsigned first = last; first-- > 0;) {
            between |= ring.openings[first + 1];
            if (clumpOf(first) == clumpOf(last)) {
                split.sides &= (between & ring.openings[own]) != 0 ? between : ~between;
                ++split.parts;
                break;
            }
        }
    }
    return split;
}

inline int Hauler::bridgesWith(Square square) const {
    const Ring& ring = rings[room_.ringAt(square)];
    int bridges = maze_.islandCount() - clumps_->walledCount;
    if (ring.count < 2) {
        return bridges;
    }
    std::array<int, 4> walled{};
    std::size_t count = 0;
    for (unsigned barrier = 0; barrier < ring.count; ++barrier) {
        const int name =
            clumps_->names[room_.obstacleAt(square + maze_.ring(ring.barriers[barrier]))];
        if (name <= maze_.islandCount() && std::ranges::find(walled, name) == walled.end()) {
            bridges += count > 0 ? 1 : 0;
            walled[count++] = name;
        }
    }
    return bridges;
}

void Hauler::forgetStops() {
    for (const Stop& stop : stops_) {
        seen_[stop.square] = 0;
    }
    stops_.clear();
}

inline void Hauler::arrive(Square square, Side side, int distance, int previous) {
    if ((seen_[square] & only(side)) == 0) {
        const Split split = splitAt(square, side);
        seen_[square] |= split.sides;
        stops_.push_back(
            {square, side, split.sides, distance, previous, split.parts, bridgesWith(square)});
    }
}

void Hauler::spread(Motion motion, const Permits* permits, const std::optional<Haul>& until) {
    for (int index = 0; index < stops_.count(); ++index) {
        const Stop stop = stops_[index];
        if (until && stop.finishes(*until)) {
            break;
        }
        // Going straight on comes first, since every turn costs the keeper a walk.
        for (Sides sides = (stop.sides * 17U >> static_cast<unsigned>(stop.side)) & allSides;
             sides != 0;) {
            const Side side = (takeLowest(sides) + stop.side) & 3;
            const Square next = maze_.destination(stop.square, side, motion);
            if (room_.isFree(maze_.clearance(stop.square, side, motion)) &&
                (permits == nullptr || ((*permits)[next] & only(side)) != 0)) {
                arrive(next, side, stop.distance + 1, index);
            }
        }
    }
    room_.addWork(4 * stops_.count() + 10);
}

const Table<Stop>& Hauler::stopsOf(int box, Motion motion, const Permits& permits,
                                   const std::optional<Haul>& until) {
    const Square square = room_.boxes()[box];
    const int obstacle = room_.obstacleAt(square);
    forgetStops();
    clumps_ = &whole_;
    Sides sides = room_.reachedSides(square);
    if (sides == 0) {
        return stops_;
    }
    if (rings[room_.ringAt(square)].count > 1) {
        gather(withoutBox_, obstacle);
        clumps_ = &withoutBox_;
    }
    room_.put(square, 0);
    arrive(square, takeLowest(sides), 0, -1);
    spread(motion, &permits, until);

    room_.put(square, obstacle);
    return stops_;
}

const Table<Stop>& Hauler::stopsFrom(std::span<const Square> squares, Motion motion) {
    forgetStops();
    clumps_ = &whole_;
    for (const Square square : squares) {
        for (Side side = 0; side < sideCount; ++side) {
            if (room_.isFree(square) && room_.isFree(square + maze_.step(side))) {
                arrive(square, side, 0, -1);
            }
        }
    }
    spread(motion, nullptr, std::nullopt);
    return stops_;
}

} // namespace quartet::sokoban::solver
