#pragma once

#include "games/sokoban/ai/optimiser/task.h"

#include <mutex>

namespace quartet::sokoban::optimiser {

/// The best way to do a task that has been offered. Threads may share it.
class BestSolution {
public:
    struct Hooks {
        /// May turn down steps that do the task.
        std::function<bool(const Steps&)> isAllowed;
        /// Called on one thread at a time.
        std::function<void(const PricedSteps&)> onImproved;
    };

    BestSolution(const Task& task, PricedSteps first, Hooks hooks = {})
        : task_(task), hooks_(std::move(hooks)), best_(std::move(first)) {}

    PricedSteps get() const;
    Cost cost() const;

    /// Returns whether it takes the steps: if the rules of the game accept them, and they are no
    /// worse. So no mistake of a search can spoil the result.
    bool offer(const Steps& steps);

private:
    const Task& task_;
    Hooks hooks_;
    mutable std::mutex mutex_;
    PricedSteps best_;
};

} // namespace quartet::sokoban::optimiser
