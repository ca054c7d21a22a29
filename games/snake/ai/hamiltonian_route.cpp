#include "games/snake/ai/hamiltonian_route.h"

#include <numeric>

namespace quartet::snake {
namespace {

/// Disjoint loops that cover the board. Switching a junction between two loops makes them one.
class Loops {
public:
    /// The body lies along one of the loops.
    Loops(const Lanes& lanes, const Path& body)
        : lanes_(lanes), next_(lanes.loops()), leader_(next_.size()) {
        for (std::size_t place = 1; place < body.size(); ++place) {
            if (next_[body[place]] != body[place - 1]) {
                switchJunction(body[place]);
            }
        }
        std::iota(leader_.begin(), leader_.end(), Square{0});
        for (std::size_t square = 0; square < next_.size(); ++square) {
            leader_[leaderOf(static_cast<Square>(square))] = leaderOf(next_[square]);
        }
    }

    Square next(Square square) const { return next_[square]; }

    /// Joins the loops that meet at the junction after a square, unless they are one already.
    void joinAfter(Square square) {
        const Square ours = leaderOf(square);
        const Square theirs = leaderOf(partnerOf(square));
        if (ours != theirs) {
            switchJunction(square);
            leader_[theirs] = ours;
        }
    }

    /// The other square that leads into the same junction, or else the square itself.
    Square partnerOf(Square square) const {
        const AdjacentSquares& entries = lanes_.entries()[next_[square]];
        return entries.front() == square ? entries.back() : entries.front();
    }

private:
    void switchJunction(Square square) { std::swap(next_[square], next_[partnerOf(square)]); }

    Square leaderOf(Square square) {
        while (leader_[square] != square) {
            leader_[square] = leader_[leader_[square]];
            square = leader_[square];
        }
        return square;
    }

    const Lanes& lanes_;
    Path next_;
    /// A union-find forest with one tree for each loop.
    Path leader_;
};

} // namespace

Path hamiltonianRouteToApple(const Lanes& lanes, const Position& position,
                             const StepCounts& vacancy) {
    Loops loops(lanes, position.body);
    // Junctions that the body does not use come first: what they join lies before the tail.
    const auto isOpen = [&](Square square) {
        return vacancy[square] == 0 || square == position.head();
    };
    for (std::size_t index = 0; index < vacancy.size(); ++index) {
        const auto square = static_cast<Square>(index);
        if (isOpen(square) && isOpen(loops.partnerOf(square))) {
            loops.joinAfter(square);
        }
    }

    const Square apple = position.foods.front();
    Path route;
    for (Square square = position.head(); square != apple; route.push_back(square)) {
        loops.joinAfter(square);
        square = loops.next(square);
        // The apple's place is its twin's too. Take the apple if it may be eaten on this lap.
        if (const auto twin = lanes.twinOf(apple); twin && lanes.twinOf(square)) {
            square = std::ssize(route) + 1 >= vacancy[apple] ? apple : *twin;
        }
    }
    return route;
}

} // namespace quartet::snake
