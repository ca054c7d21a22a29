#pragma once

#include "games/sokoban/ai/solver/worker.h"

namespace quartet::sokoban::solver {

/// Runs searches on all threads until one has an answer, or time or memory runs out.
class Portfolio {
public:
    struct Outcome {
        Verdict verdict = Verdict::Unknown;
        Obstacle obstacle = Obstacle::None;
        SignedVector<MacroMove> macroMoves{};
        std::int64_t positions = 0;
        /// That of the thread that did the most.
        std::int64_t work = 0;
    };

    /// `round` counts the portfolios before this one, so that it does not repeat them.
    Portfolio(std::shared_ptr<const SearchProblem> problem, const SolverOptions& options,
              ResourceLimits::Clock::time_point deadline, int round);

    Outcome run();
    std::int64_t memoryInUse() const { return limits_.memoryInUse(); }

private:
    void work(Worker& worker, int number);
    void addSearch(Worker& worker, int number);

    std::shared_ptr<const SearchProblem> problem_;
    bool isOptimal_;
    SolverProgress* progress_;
    int round_;
    ResourceLimits limits_;
    TranspositionTable transpositions_;
    std::deque<Worker> workers_;

    // Written only by the thread that settles the limits.
    Outcome outcome_;
    std::optional<Meeting> meeting_;
};

} // namespace quartet::sokoban::solver
