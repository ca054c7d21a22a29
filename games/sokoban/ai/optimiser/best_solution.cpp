#include "games/sokoban/ai/optimiser/best_solution.h"

namespace quartet::sokoban::optimiser {

PricedSteps BestSolution::get() const {
    const std::scoped_lock lock(mutex_);
    return best_;
}

Cost BestSolution::cost() const {
    const std::scoped_lock lock(mutex_);
    return best_.cost;
}

bool BestSolution::offer(const Steps& steps) {
    std::optional<PricedSteps> offered = task_.price(steps);
    if (!offered || (hooks_.isAllowed && !hooks_.isAllowed(offered->steps))) {
        return false;
    }
    const std::scoped_lock lock(mutex_);
    if (offered->cost > best_.cost) {
        return false;
    }
    const bool isBetter = offered->cost < best_.cost;
    best_ = std::move(*offered);
    if (isBetter && hooks_.onImproved) {
        hooks_.onImproved(best_);
    }
    return true;
}

} // namespace quartet::sokoban::optimiser
