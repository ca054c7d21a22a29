#pragma once

#include "games/sokoban/ai/optimiser/task.h"

#include <mutex>

namespace quartet::sokoban::optimiser {

struct PricedSteps {
    Steps steps;
    Cost cost;
};

/// The best way to do a task that any thread has found.
class BestSolution {
public:
    using Listener = std::function<void(const PricedSteps&)>;

    BestSolution(const Task& task, PricedSteps first, Listener onImproved)
        : task_(task), onImproved_(std::move(onImproved)), best_(std::move(first)) {}

    PricedSteps get() const {
        const std::scoped_lock lock(mutex_);
        return best_;
    }

    /// Takes the steps if the rules of the game accept them, and they are no worse.
    void offer(const Steps& steps) {
        const std::optional<Cost> cost = task_.costOf(steps);
        const std::scoped_lock lock(mutex_);
        if (cost && *cost <= best_.cost) {
            const bool isBetter = *cost < best_.cost;
            best_ = {steps, *cost};
            if (isBetter) {
                onImproved_(best_);
            }
        }
    }

private:
    const Task& task_;
    Listener onImproved_;
    mutable std::mutex mutex_;
    PricedSteps best_;
};

} // namespace quartet::sokoban::optimiser
