#include "games/sokoban/ai/optimiser/guide.h"

namespace quartet::sokoban::optimiser {
namespace {

constexpr std::size_t mostColumns = 128;
/// Charges are capped so that a few of them add up within 16 bits.
constexpr int highestCharge = 8000;
constexpr int farthest = 40;

} // namespace

Guide::Guide(const Heading& heading, const std::vector<Waypoint>& waypoints, const Taste& taste,
             solver::ResourceLimits& limits)
    : heading_(heading), objective_(heading.task().objective), taste_(taste),
      columns_(std::min((waypoints.size() + 7) / 8 * 8, mostColumns)),
      boxCharges_(rowOf(heading.board().area()), &limits),
      keeperCharges_(boxCharges_.size(), &limits), remaining_(columns_), excess_(columns_) {
    FloorPlan plan(heading.board());
    for (std::size_t column = 0; column < columns_; ++column) {
        limits.check();
        addColumn(column, waypoints[column * (waypoints.size() - 1) / (columns_ - 1)], plan);
    }
}

void Guide::addColumn(std::size_t column, const Waypoint& waypoint, FloorPlan& plan) {
    const Squares& floor = heading_.board().floor();
    const SignedVector<int>& pushesLeft = heading_.direction().distances;
    const auto distanceTo = [&](Square square) {
        return plan.reaches(square) ? std::min(plan.distanceTo(square), farthest) : farthest;
    };

    const std::vector<Square> boxes(waypoint.boxes.begin(), waypoint.boxes.end());
    plan.arrange({});
    plan.walkFrom(boxes);
    for (const Square square : floor) {
        const int distance = distanceTo(square);
        const int charge = (distance > 0 ? taste_.stray : 0) + taste_.distance * distance +
                           taste_.lag * pushesLeft[square];
        boxCharges_[rowOf(square) + column] = static_cast<Charge>(std::min(charge, highestCharge));
    }
    remaining_[column] = weigh(waypoint.remaining);
    for (const Square box : boxes) {
        remaining_[column] -= boxCharges_[rowOf(box) + column];
    }

    plan.arrange({});
    plan.walkFrom({&waypoint.keeper, 1});
    for (const Square square : floor) {
        keeperCharges_[rowOf(square) + column] =
            static_cast<Charge>(taste_.keeper * distanceTo(square));
    }
}

void Guide::lookAt(Layout boxes) {
    sums_ = remaining_;
    for (const Square box : boxes) {
        const Charge* charges = &boxCharges_[rowOf(box)];
        for (std::size_t column = 0; column < columns_; ++column) {
            sums_[column] += charges[column];
        }
    }
    least_ = std::ranges::min(sums_);
    std::ranges::transform(sums_, excess_.begin(), [least = least_](int sum) {
        return static_cast<Charge>(std::min(sum - least, highestCharge));
    });
}

int Guide::guessAfter(Square from, Square to, Square keeper) const {
    const Charge* left = &boxCharges_[rowOf(from)];
    const Charge* taken = &boxCharges_[rowOf(to)];
    const Charge* stood = &keeperCharges_[rowOf(keeper)];
    Charge least = std::numeric_limits<Charge>::max();
    for (std::size_t column = 0; column < columns_; ++column) {
        const int sum = excess_[column] - left[column] + taken[column] + stood[column];
        least = std::min(least, static_cast<Charge>(sum));
    }
    return least_ + least;
}

} // namespace quartet::sokoban::optimiser
