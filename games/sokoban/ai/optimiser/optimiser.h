#pragma once

#include "games/sokoban/rules/board.h"

#include <chrono>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>

namespace quartet::sokoban {

/// What counts first. The other breaks ties.
enum class Objective { Moves, Pushes };

/// The moves of a solution from `first` up to, but without, `end`.
struct Stretch {
    int first = 0;
    int end = 0;
};

struct OptimiserResult {
    /// The whole solution.
    std::vector<Direction> moves{};
    int pushes = 0;
    /// It is proved that no solution is better. That of a stretch is never called optimal.
    bool isOptimal = false;
};

struct OptimiserOptions {
    Objective objective = Objective::Moves;
    std::chrono::milliseconds timeLimit = std::chrono::seconds(10);
    std::size_t memoryLimit = std::size_t{512} << 20U;
    /// 0 uses every core.
    int threads = 0;
    /// Only these moves may change, and the position after them stays as it is.
    std::optional<Stretch> stretch{};
    /// As in SolverOptions.
    std::optional<Cell> finish{};
    std::stop_token stop{};
    /// Told of each better solution, on any of the threads, but on one at a time.
    std::function<void(const OptimiserResult&)> onImproved{};
};

/// The best solution that it finds from this one, which it never makes worse. It blocks until that
/// is proved optimal, nothing is left to try, the time is up or it is stopped. Throws InvalidData
/// if `solution` does not solve the board.
OptimiserResult optimise(const Board& board, std::span<const Direction> solution,
                         const OptimiserOptions& options = {});

} // namespace quartet::sokoban
