#include "games/sokoban/ai/solver/macro_move_generator.h"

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

MacroMoveGenerator::MacroMoveGenerator(BoardState& state)
    : state_(state), board_(state.board()), seen_(board_.area()) {
    update();
}

void MacroMoveGenerator::update() {
    contacts_.clear();
    for (const Square square : state_.boxes()) {
        const int box = state_.obstacleAt(square);
        int last = 0;
        for (unsigned blocked = state_.ringAt(square); blocked != 0;) {
            const int other = state_.obstacleAt(square + board_.ring(takeLowest(blocked)));
            if (other < box && other != last) {
                contacts_.emplace_back(box, other);
                last = other;
            }
        }
    }
    findComponents(whole_, 0);
    components_ = &whole_;
}

void MacroMoveGenerator::findComponents(Components& components, int without) {
    SignedVector<int>& names = components.names;
    const int count = board_.islandCount() + state_.boxes().count() + 1;
    names.resize(static_cast<std::size_t>(count));
    std::iota(names.begin(), names.end(), 0);
    const auto nameOf = [&](int obstacle) {
        while (names[obstacle] != obstacle) {
            obstacle = names[obstacle];
        }
        return obstacle;
    };
    components.walledCount = board_.islandCount();
    for (const auto& [first, second] : contacts_) {
        if (first != without && second != without) {
            const int one = nameOf(first);
            const int other = nameOf(second);
            const int high = std::max(one, other);
            names[high] = std::min(one, other);
            components.walledCount -= one != other && high <= board_.islandCount() ? 1 : 0;
        }
    }
    for (int& name : names) {
        name = names[name];
    }
    state_.addWork(count + static_cast<int>(contacts_.size()));
}

inline MacroMoveGenerator::Split MacroMoveGenerator::splitAt(Square square, Side side) const {
    const Ring& ring = rings[state_.ringAt(square)];
    if (ring.count < 2) {
        return {ring.openings[0], 1};
    }
    const auto componentOf = [&](unsigned barrier) {
        return components_->names[state_.obstacleAt(square + board_.ring(ring.barriers[barrier]))];
    };
    const unsigned own = ring.openingOf[static_cast<unsigned>(side)];
    if (ring.count == 2) {
        return componentOf(0) == componentOf(1)
                   ? Split{ring.openings[own], 2}
                   : Split{Sides{ring.openings[0]} | ring.openings[1], 1};
    }
    Split split{Sides{ring.openings[0]} | ring.openings[1] | ring.openings[2] | ring.openings[3],
                1};
    for (unsigned last = 1; last < ring.count; ++last) {
        Sides between = 0;
        for (unsigned first = last; first-- > 0;) {
            between |= ring.openings[first + 1];
            if (componentOf(first) == componentOf(last)) {
                split.sides &= (between & ring.openings[own]) != 0 ? between : ~between;
                ++split.parts;
                break;
            }
        }
    }
    return split;
}

inline int MacroMoveGenerator::bridgesWith(Square square) const {
    const Ring& ring = rings[state_.ringAt(square)];
    int bridges = board_.islandCount() - components_->walledCount;
    if (ring.count < 2) {
        return bridges;
    }
    std::array<int, 4> walled{};
    std::size_t count = 0;
    for (unsigned barrier = 0; barrier < ring.count; ++barrier) {
        const int name =
            components_->names[state_.obstacleAt(square + board_.ring(ring.barriers[barrier]))];
        if (name <= board_.islandCount() && std::ranges::find(walled, name) == walled.end()) {
            bridges += count > 0 ? 1 : 0;
            walled[count++] = name;
        }
    }
    return bridges;
}

void MacroMoveGenerator::clearPlacements() {
    for (const Placement& placement : placements_) {
        seen_[placement.square] = 0;
    }
    placements_.clear();
}

inline void MacroMoveGenerator::arrive(Square square, Side side, int distance, int previous) {
    if ((seen_[square] & only(side)) == 0) {
        const Split split = splitAt(square, side);
        seen_[square] |= split.sides;
        placements_.push_back(
            {square, side, split.sides, distance, previous, split.parts, bridgesWith(square)});
    }
}

void MacroMoveGenerator::spread(Motion motion, const LiveSides* liveSides,
                                const std::optional<MacroMove>& until) {
    for (int index = 0; index < placements_.count(); ++index) {
        const Placement placement = placements_[index];
        if (until && placement.finishes(*until)) {
            break;
        }
        // Going straight on comes first, since every turn costs the keeper a walk.
        for (Sides sides =
                 (placement.sides * 17U >> static_cast<unsigned>(placement.side)) & allSides;
             sides != 0;) {
            const Side side = (takeLowest(sides) + placement.side) & 3;
            const Square next = board_.destination(placement.square, side, motion);
            if (state_.isFree(board_.clearance(placement.square, side, motion)) &&
                (liveSides == nullptr || ((*liveSides)[next] & only(side)) != 0)) {
                arrive(next, side, placement.distance + 1, index);
            }
        }
    }
    state_.addWork(4 * placements_.count() + 10);
}

const SignedVector<Placement>&
MacroMoveGenerator::placementsOf(int box, Motion motion, const LiveSides& liveSides,
                                 const std::optional<MacroMove>& until) {
    const Square square = state_.boxes()[box];
    const int obstacle = state_.obstacleAt(square);
    clearPlacements();
    components_ = &whole_;
    Sides sides = state_.reachedSides(square);
    if (sides == 0) {
        return placements_;
    }
    if (rings[state_.ringAt(square)].count > 1) {
        findComponents(withoutBox_, obstacle);
        components_ = &withoutBox_;
    }
    state_.put(square, 0);
    arrive(square, takeLowest(sides), 0, -1);
    spread(motion, &liveSides, until);

    state_.put(square, obstacle);
    return placements_;
}

const SignedVector<Placement>& MacroMoveGenerator::placementsFrom(std::span<const Square> squares,
                                                                  Motion motion) {
    clearPlacements();
    components_ = &whole_;
    for (const Square square : squares) {
        for (Side side = 0; side < sideCount; ++side) {
            if (state_.isFree(square) && state_.isFree(square + board_.step(side))) {
                arrive(square, side, 0, -1);
            }
        }
    }
    spread(motion, nullptr, std::nullopt);
    return placements_;
}

} // namespace quartet::sokoban::solver
