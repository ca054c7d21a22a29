#include "games/sokoban/ai/optimiser/guide.h"

#include <limits>

namespace quartet::sokoban::optimiser {
namespace {

/// Of a longer solution, only some of the waypoints count.
constexpr std::size_t mostColumns = 128;
/// As many charges as a vector instruction takes.
constexpr std::size_t lanes = 8;
/// These two keep every sum within 16 bits.
constexpr std::int16_t highestSum = 30'000;
constexpr int farthest = 40;

} // namespace

Guide::Guide(const Heading& heading, const std::vector<Waypoint>& waypoints, const Taste& taste,
             solver::ResourceLimits& limits)
    : heading_(heading), objective_(heading.task().objective), taste_(taste),
      columns_(std::min((waypoints.size() + lanes - 1) / lanes * lanes, mostColumns)),
      boxCharges_(rowOf(heading.board().area()), &limits),
      keeperCharges_(boxCharges_.size(), &limits), bases_(columns_) {
    FloorPlan plan(heading.board());
    for (std::size_t column = 0; column < columns_; ++column) {
        limits.check();
        addColumn(column, waypoints[column * (waypoints.size() - 1) / (columns_ - 1)], plan);
    }
}

void Guide::addColumn(std::size_t column, const Waypoint& waypoint, FloorPlan& plan) {
    const auto fill = [&](std::pmr::vector<Charge>& charges, std::span<const Square> sources,
                          int flatRate, int perSquare) {
        plan.arrange({});
        plan.walkFrom(sources);
        for (const Square square : heading_.board().floor()) {
            const int distance =
                plan.reaches(square) ? std::min(plan.distanceTo(square), farthest) : farthest;
            charges[rowOf(square) + column] =
                static_cast<Charge>(distance > 0 ? flatRate + perSquare * distance : 0);
        }
    };
    const std::vector<Square> boxes(waypoint.boxes.begin(), waypoint.boxes.end());
    fill(boxCharges_, boxes, taste_.stray, taste_.distance);
    fill(keeperCharges_, {&waypoint.keeper, 1}, 0, taste_.keeper);

    const int base = weigh(waypoint.remaining) - taste_.lag * heading_.shovesLeft(waypoint.boxes);
    bases_[column] = static_cast<Charge>(std::clamp<int>(base, -highestSum, highestSum));
}

void Guide::lookAt(Layout boxes) {
    sums_ = bases_;
    for (const Square box : boxes) {
        const Charge* charges = &boxCharges_[rowOf(box)];
        for (std::size_t column = 0; column < columns_; ++column) {
            sums_[column] =
                std::min(static_cast<Charge>(sums_[column] + charges[column]), Charge{highestSum});
        }
    }
}

int Guide::guessAfter(Shove shove, int shovesLeft) const {
    const Charge* left = &boxCharges_[rowOf(shove.box)];
    const Charge* taken = &boxCharges_[rowOf(heading_.boxAfter(shove))];
    const Charge* stood = &keeperCharges_[rowOf(heading_.keeperAfter(shove))];
    Charge least = std::numeric_limits<Charge>::max();
    for (std::size_t column = 0; column < columns_; ++column) {
        const int sum = sums_[column] - left[column] + taken[column] + stood[column];
        least = std::min(least, static_cast<Charge>(sum));
    }
    return least + taste_.lag * shovesLeft;
}

} // namespace quartet::sokoban::optimiser
