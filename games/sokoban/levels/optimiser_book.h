#pragma once

#include "common/storage/store.h"
#include "games/sokoban/ai/optimiser/optimiser.h"
#include "games/sokoban/rules/metrics.h"

namespace quartet::sokoban {

/// What the optimiser has proved of a board: the figures that no solution beats.
struct Proofs {
    std::optional<Metrics> byMoves{};
    std::optional<Metrics> byPushes{};

    bool isOptimal(const Metrics& solution, Objective objective) const;
};

/// Keeps what the optimiser finds, for the profile that was signed in when the book was made.
/// Any thread may use it. The solutions then appear in the board's SolutionBook.
class OptimiserBook {
public:
    explicit OptimiserBook(Store& store) : store_(store), profile_(store.profile()) {}

    /// Of the earlier results that have no name, only the best by moves and by pushes stay.
    void addSolution(const Board& board, const OptimiserResult& result) const;

    /// A proof holds for every profile, and however the board is laid down.
    void addProof(const Board& board, Objective objective, const OptimiserResult& result) const;
    Proofs proofsOf(const Board& board) const;

private:
    Store& store_;
    qint64 profile_;
};

} // namespace quartet::sokoban
