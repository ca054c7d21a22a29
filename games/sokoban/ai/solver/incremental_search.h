#pragma once

#include "games/sokoban/ai/solver/deadlock_detector.h"
#include "games/sokoban/ai/solver/search_problem.h"
#include "games/sokoban/ai/solver/transposition_table.h"

namespace quartet::sokoban::solver {

/// What the searches of one thread that run in one direction share.
struct SearchContext {
    SearchContext(const SearchDirection& searchDirection, ResourceLimits& sharedLimits)
        : direction(searchDirection), limits(sharedLimits), state(searchDirection.board),
          moveGenerator(state), piCorrals(searchDirection, PiCorralFinder::Boxes::All),
          deadlocks(searchDirection, sharedLimits) {}

    const SearchDirection& direction;
    ResourceLimits& limits;
    BoardState state;
    MacroMoveGenerator moveGenerator;
    PiCorralFinder piCorrals;
    DeadlockDetector deadlocks;
};

/// A search that runs a step at a time. Each is complete: if it runs dry, there is no solution.
class IncrementalSearch {
public:
    IncrementalSearch(SearchContext& context, TranspositionTable& transpositions);
    IncrementalSearch(const IncrementalSearch&) = delete;
    IncrementalSearch& operator=(const IncrementalSearch&) = delete;
    virtual ~IncrementalSearch() = default;

    virtual void addRoot(const SearchProblem::Root& root) = 0;
    /// Returns false if nothing is left to try.
    virtual bool step() = 0;

    /// Once it has found a solution.
    const std::optional<Meeting>& meeting() const { return meeting_; }
    const SearchTree& tree() const { return *handle_.tree; }
    /// In all its trees.
    std::int64_t positions() const { return earlierPositions_ + tree().count(); }
    SearchContext& context() const { return context_; }
    /// The most boxes that it has had on goals at once, if it pushes.
    int mostPlaced() const { return mostPlaced_; }

protected:
    enum class Arrival {
        Repeat,
        /// In the tree now, but not to be followed: it is lost, or the solution is found.
        Leaf,
        /// In the tree now, and the state has found its corrals.
        Open
    };

    /// Enters the position that the state's boxes are in.
    Arrival enterPosition(Square keeper, ParentLink link);
    /// Puts the state's boxes as they are in a node. `patternsKnown` is how many deadlock patterns
    /// the node has been tested against. Returns false, and makes that negative, if it is in one.
    bool resume(int node, int& patternsKnown);
    /// Forgets where it has been. The other searches can still meet the old tree.
    void beginNewTree();

private:
    virtual bool accepts(const Meeting& meeting) const = 0;

    SearchContext& context_;
    TranspositionTable& transpositions_;
    TranspositionTable::TreeHandle handle_;
    std::optional<Meeting> meeting_;
    std::int64_t earlierPositions_ = 0;
    int mostPlaced_ = 0;
};

} // namespace quartet::sokoban::solver
