#pragma once

#include "games/sokoban/ai/solver/solver.h"

#include <algorithm>
#include <memory>
#include <memory_resource>

namespace quartet::sokoban::solver {

/// Thrown through a search that has to end at once.
struct Interruption : std::exception {
    explicit Interruption(Obstacle cause) : obstacle(cause) {}

    Obstacle obstacle;
};

/// The time and memory that all threads of one solve() share. What grows with the search is
/// allocated from here.
class ResourceLimits final : public std::pmr::memory_resource {
public:
    using Clock = std::chrono::steady_clock;

    /// A sixteenth of the memory is left for the small tables that are not counted.
    ResourceLimits(std::stop_token stop, Clock::time_point deadline, std::size_t memory)
        : stop_(std::move(stop)), deadline_(deadline),
          memory_(static_cast<std::int64_t>(memory / 16 * 15)) {}

    Obstacle obstacle() const {
        if (stop_.stop_requested()) {
            return Obstacle::Cancelled;
        }
        return Clock::now() >= deadline_ ? Obstacle::Time : Obstacle::None;
    }
    /// Throws Interruption when the time is up, or the search is no longer wanted.
    void check() const {
        if (const Obstacle found = obstacle(); found != Obstacle::None || isSettled_) {
            throw Interruption(found);
        }
    }
    /// Ends the work of all threads. True for the first caller only.
    bool settle() { return !isSettled_.exchange(true); }

    std::int64_t memoryInUse() const { return memoryInUse_; }
    std::size_t memoryLeft() const {
        return static_cast<std::size_t>(std::max<std::int64_t>(0, memory_ - memoryInUse_));
    }
    /// Counts memory that is allocated elsewhere. Throws Interruption if there is not enough.
    void reserve(std::size_t bytes) {
        const auto amount = static_cast<std::int64_t>(bytes);
        if (memoryInUse_.fetch_add(amount) + amount > memory_) {
            memoryInUse_ -= amount;
            throw Interruption(Obstacle::Memory);
        }
    }

private:
    void* do_allocate(std::size_t bytes, std::size_t alignment) override {
        reserve(bytes);
        return std::pmr::new_delete_resource()->allocate(bytes, alignment);
    }
    void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override {
        memoryInUse_ -= static_cast<std::int64_t>(bytes);
        std::pmr::new_delete_resource()->deallocate(block, bytes, alignment);
    }
    bool do_is_equal(const memory_resource& other) const noexcept override {
        return this == &other;
    }

    std::stop_token stop_;
    Clock::time_point deadline_;
    std::int64_t memory_;
    std::atomic<std::int64_t> memoryInUse_{0};
    std::atomic<bool> isSettled_{false};
};

} // namespace quartet::sokoban::solver
