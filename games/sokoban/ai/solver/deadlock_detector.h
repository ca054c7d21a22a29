#pragma once

#include "games/sokoban/ai/solver/freeze_deadlock.h"
#include "games/sokoban/ai/solver/pi_corral_finder.h"
#include "games/sokoban/ai/solver/resource_limits.h"

#include <deque>

namespace quartet::sokoban::solver {

/// Recognises positions from which the targets cannot be reached. It misses some, but is never
/// wrong.
///
/// A corral is tested by a small search without the other boxes, which could only be in the way.
/// One that proves dead is cut down to the boxes that matter, and remembered as a deadlock pattern.
class DeadlockDetector {
public:
    DeadlockDetector(const SearchDirection& direction, ResourceLimits& limits);

    /// The quick tests, for a box that has just been moved. They do not need the keeper's reach.
    bool isQuicklyProvedDead(BoardState& state, Square box, Square keeper);
    /// The costly ones, for a state whose corrals have been found. Without a box, all are tested.
    bool isDead(BoardState& state, std::optional<Square> movedBox);

    int patternCount() const { return static_cast<int>(patterns_.size()); }
    /// Whether the state is in one of the deadlock patterns that were learnt after the first
    /// `known`.
    bool matchesNewPattern(const BoardState& state, Square keeper, int known) const;

private:
    struct DeadlockPattern {
        std::pmr::vector<Square> boxes;
        /// Targets that no box can get to any more. If there are any, one must be empty.
        std::pmr::vector<Square> sealed;
        /// Where the keeper is, for the deadlock pattern to hold.
        std::pmr::vector<bool> zone;
    };
    struct PatternEntry {
        /// Of its boxes, to rule most deadlock patterns out at a glance.
        std::uint64_t signature = 0;
        int pattern = 0;
    };
    struct CorralNode {
        int firstBox = 0;
        int boxCount = 0;
        Square keeper = 0;
        bool isSealed = false;
    };
    enum class CorralStatus { Free, Dead, Undecided };

    static std::uint64_t signatureOf(const Squares& boxes);
    bool holds(int index, const BoardState& state, Square keeper) const;
    bool matchesPattern(BoardState& state, Square box, Square keeper) const;

    bool isCorralDead(BoardState& state, int corral);
    bool provesDead(const BoardState& state, Squares boxes, const Squares& sealed);
    CorralStatus tryToOpen(const Squares& boxes, Square keeper, const Squares& sealed,
                           int nodeLimit);
    CorralStatus expand(CorralNode node, const Squares& sealed);
    void offerMoves(int boxCount, bool isSealed);
    void learn(const Squares& boxes, Square keeper, const Squares& sealed);

    const SearchDirection& direction_;
    const StaticBoard& board_;
    ResourceLimits& limits_;
    FreezeDeadlock freeze_;

    std::pmr::monotonic_buffer_resource arena_;
    std::pmr::deque<DeadlockPattern> patterns_;
    std::pmr::vector<std::pmr::vector<PatternEntry>> patternsAt_;
    /// Keys of corrals that were not proved dead. A new one replaces an old one.
    std::pmr::vector<std::uint64_t> unproved_;

    BoardState scratch_;
    PiCorralFinder piCorrals_;
    SignedVector<CorralNode> nodes_;
    Squares nodeBoxes_;
    std::vector<std::pair<int, int>> open_;
    std::vector<std::uint64_t> tried_;
};

} // namespace quartet::sokoban::solver
