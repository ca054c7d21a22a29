#pragma once

#include "games/sokoban/ai/solver/solver.h"
#include "games/sokoban/rules/line.h"

#include <functional>
#include <span>

// How to win from where a line stands. The solver and the optimiser only push, so in reverse they
// are asked for a way from the level's start to the present position, which is then read backwards.
namespace quartet::sokoban {

/// solve(), or a test's stand-in for it.
using Solver = std::function<SolverResult(const Board&, const SolverOptions&)>;

/// The longest that a player is kept waiting for a shorter way.
inline constexpr std::chrono::seconds shorteningLimit(1);

struct Continuation {
    Verdict verdict = Verdict::Unknown;
    Obstacle obstacle = Obstacle::None;
    /// In reverse they end where the level's keeper starts.
    std::vector<Move> moves{};
};

/// Without a search, so it misses some positions. It is never wrong.
bool isPlainlyLost(const Line& line);

Continuation findContinuation(const Line& line, const Solver& solver, SolverOptions options);

/// Moves that win in no more steps than these. Of the options it heeds all but the time limit.
std::vector<Move> shortened(const Line& line, const std::vector<Move>& moves,
                            const SolverOptions& options);

/// The line's moves for a solution: forwards one from where it stands, and in reverse one from the
/// level's start to where it stands. Empty if it is no such solution.
std::vector<Move> movesAlong(const Line& line, std::span<const Direction> solution);

} // namespace quartet::sokoban
