#pragma once

#include "games/sokoban/ai/optimiser/heading.h"
#include "games/sokoban/ai/solver/resource_limits.h"

namespace quartet::sokoban::optimiser {

/// How much a Guide minds each kind of difference, in moves.
struct Taste {
    /// For each box that is not where the waypoint has one.
    int stray = 0;
    /// For each square between such a box and the nearest of the waypoint's.
    int distance = 0;
    /// For each push by which the boxes are farther from their targets than the waypoint's are.
    int lag = 0;
    /// For each square between the keeper and the waypoint's.
    int keeper = 0;
    /// What a push counts for, beside being a move.
    int push = 0;
};

/// Guesses the cost of finishing from a position, by likening it to the waypoints of a solution:
/// the least, over all of them, of what remains from there plus a charge for the differences.
///
/// The charges are sums over squares, so each square has a row with its charge at every waypoint,
/// and judging a shove takes one pass over a few rows, which compilers vectorise.
class Guide {
public:
    Guide(const Heading& heading, const std::vector<Waypoint>& waypoints, const Taste& taste,
          solver::ResourceLimits& limits);

    int weigh(Cost cost) const {
        return cost.moves(objective_) + taste_.push * cost.pushes(objective_);
    }

    void lookAt(Layout boxes);
    /// For the layout last looked at. `shovesLeft` is Heading::shovesLeft() after the shove.
    int guessAfter(Shove shove, int shovesLeft) const;

private:
    using Charge = std::int16_t;

    void addColumn(std::size_t column, const Waypoint& waypoint, FloorPlan& plan);
    std::size_t rowOf(Square square) const { return static_cast<std::size_t>(square) * columns_; }

    const Heading& heading_;
    Objective objective_;
    Taste taste_;
    std::size_t columns_;
    std::pmr::vector<Charge> boxCharges_;
    std::pmr::vector<Charge> keeperCharges_;
    /// For each waypoint: the charge before any box is counted, and with those last looked at.
    std::vector<Charge> bases_;
    std::vector<Charge> sums_;
};

} // namespace quartet::sokoban::optimiser
