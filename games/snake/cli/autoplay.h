#pragma once

#include "games/snake/ai/autopilot.h"

#include <chrono>
#include <functional>
#include <stop_token>
#include <string>

namespace quartet::snake {

struct AutoplaySetup {
    Board board;
    Strategy strategy = Strategy::Perfect;
    int startLength = Game::usualLength;
    bool isTraced = false;
};

/// Enough to play a game again without its generator.
struct Trace {
    /// Head first.
    std::vector<Cell> start;
    /// One of "udlr" for each step.
    std::string moves;
    /// Every apple, in the order of appearance.
    std::vector<Cell> food;
};

struct AutoplayResult {
    /// Unfinished if the autopilot stopped making progress.
    Outcome outcome = Outcome::Unfinished;
    int length = 0;
    int steps = 0;
    /// Processor time for choosing and making the moves, so that a busy machine does not count.
    std::chrono::duration<double, std::micro> totalTime{};
    std::chrono::duration<double, std::micro> slowestMove{};
    /// Empty unless the setup asks for it.
    Trace trace;
};

/// Lets an autopilot play one game, and calls `onMeal` with the snake's length after each apple.
/// After a stop the result means nothing.
AutoplayResult autoplay(const AutoplaySetup& setup, std::uint64_t seed,
                        const std::function<void(int)>& onMeal, const std::stop_token& stop = {});

} // namespace quartet::snake
