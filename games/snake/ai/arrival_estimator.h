#pragma once

#include "games/snake/ai/lanes.h"

namespace quartet::snake {

/// Estimates when a route along the lanes will reach the apple. That depends on the time as well as
/// the place, because a later snake finds more squares vacant.
class ArrivalEstimator {
public:
    /// Keeps references to the lanes and the vacancies.
    ArrivalEstimator(const Lanes& lanes, const StepCounts& vacancy, Square apple);

    /// The step of the meal for a head that is on `square` after `step` steps, supposing that it
    /// could wait anywhere. It looks from `earliest` to `latest`, and answers `never` beyond.
    int arrival(Square square, int step, int earliest, int latest);

private:
    /// The distances to the apple over squares that are vacant in time to eat on the deadline.
    StepCounts distancesFor(int deadline);

    const Lanes& lanes_;
    const StepCounts& vacancy_;
    Square apple_;
    /// The steps from one deadline to the next.
    int spacing_;
    /// One for each deadline, worked out when first needed.
    std::vector<StepCounts> distances_;
    Path queue_;
};

} // namespace quartet::snake
