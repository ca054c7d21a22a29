#pragma once

#include "games/sokoban/rules/board.h"

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>
#include <stop_token>

namespace quartet::sokoban {

enum class Verdict { Solved, Unsolvable, Unknown };

/// Why a search ended without an answer.
enum class Obstacle { None, Time, Memory, Cancelled, BoardSize };

/// How far a search has come. Any thread may read it meanwhile.
struct SolverProgress {
    std::atomic<std::int64_t> positions{0};
    /// The most boxes that it has had in their final places at once.
    std::atomic<int> placed{0};
};

struct SolverOptions {
    std::chrono::milliseconds timeLimit = std::chrono::seconds(60);
    std::size_t memoryLimit = std::size_t{512} << 20U;
    /// 0 uses every core.
    int threads = 0;
    /// The fewest pushes, or no answer.
    bool optimal = false;
    /// A free square of the solved board that the keeper must be able to walk to at the end. With
    /// it, a solution read backwards is a way to pull the boxes from there to the start.
    std::optional<Cell> finish{};
    std::stop_token stop{};
    SolverProgress* progress = nullptr;
};

struct SolverResult {
    Verdict verdict = Verdict::Unknown;
    Obstacle obstacle = Obstacle::None;
    /// Every step of the keeper, pushing or not.
    std::vector<Direction> moves{};
    int pushes = 0;
    /// How many positions the search looked at.
    std::int64_t positions = 0;
};

/// Solves the position that `board` starts in, and blocks until it has an answer or meets a limit.
/// As in the game, a board that starts with every box on a goal takes at least one push.
SolverResult solve(const Board& board, const SolverOptions& options = {});

} // namespace quartet::sokoban
