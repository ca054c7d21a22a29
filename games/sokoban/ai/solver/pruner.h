#pragma once

#include "games/sokoban/ai/solver/budget.h"
#include "games/sokoban/ai/solver/fence.h"
#include "games/sokoban/ai/solver/freezer.h"

#include <deque>

namespace quartet::sokoban::solver {

/// Recognises positions from which a course cannot be finished. It misses some, but is never wrong.
///
/// A corral is tested by a small search without the other boxes, which could only be in the way.
/// One that proves dead is cut down to the boxes that matter, and remembered as a trap.
class Pruner {
public:
    Pruner(const Course& course, Budget& budget);

    /// The quick tests, for a box that has just been moved. They do not need the keeper's reach.
    bool isPlainlyDead(Room& room, Square box, Square keeper);
    /// The costly ones, for a room whose corrals have been found. Without a box, all are tested.
    bool isDead(Room& room, std::optional<Square> movedBox);

    int trapCount() const { return static_cast<int>(traps_.size()); }
    /// Whether the room is in one of the traps that were learnt after the first `known`.
    bool isInNewTrap(const Room& room, Square keeper, int known) const;

private:
    struct Trap {
        std::pmr::vector<Square> boxes;
        /// Targets that no box can get to any more. If there are any, one must be empty.
        std::pmr::vector<Square> sealed;
        /// Where the keeper is, for the trap to hold.
        std::pmr::vector<bool> zone;
    };
    struct TrapEntry {
        /// Of its boxes, to rule most traps out at a glance.
        std::uint64_t signature = 0;
        int trap = 0;
    };
    struct Trial {
        int firstBox = 0;
        int boxCount = 0;
        Square keeper = 0;
        bool isSealed = false;
    };
    enum class Fate { Free, Dead, Undecided };

    static std::uint64_t signatureOf(const Squares& boxes);
    bool holds(int index, const Room& room, Square keeper) const;
    bool isInTrap(Room& room, Square box, Square keeper) const;

    bool isCorralDead(Room& room, int corral);
    bool provesDead(const Room& room, Squares boxes, const Squares& sealed);
    Fate tryToOpen(const Squares& boxes, Square keeper, const Squares& sealed, int patience);
    Fate extend(Trial trial, const Squares& sealed);
    void offerMoves(int boxCount, bool isSealed);
    void learn(const Squares& boxes, Square keeper, const Squares& sealed);

    const Course& course_;
    const Maze& maze_;
    Budget& budget_;
    Freezer freezer_;

    std::pmr::monotonic_buffer_resource arena_;
    std::pmr::deque<Trap> traps_;
    std::pmr::vector<std::pmr::vector<TrapEntry>> trapsAt_;
    /// Keys of corrals that were not proved dead. A new one replaces an old one.
    std::pmr::vector<std::uint64_t> acquitted_;

    Room scratch_;
    FenceFinder fences_;
    Table<Trial> trials_;
    Squares trialBoxes_;
    std::vector<std::pair<int, int>> open_;
    std::vector<std::uint64_t> tried_;
};

} // namespace quartet::sokoban::solver
