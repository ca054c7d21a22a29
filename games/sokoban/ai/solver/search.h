#pragma once

#include "games/sokoban/ai/solver/problem.h"
#include "games/sokoban/ai/solver/pruner.h"
#include "games/sokoban/ai/solver/registry.h"

namespace quartet::sokoban::solver {

/// What the searches of one thread that run in one direction share.
struct Workbench {
    Workbench(const Course& route, Budget& limits)
        : course(route), budget(limits), room(route.maze), hauler(room),
          fences(route, FenceFinder::Boxes::All), pruner(route, limits) {}

    const Course& course;
    Budget& budget;
    Room room;
    Hauler hauler;
    FenceFinder fences;
    Pruner pruner;
};

/// A search that runs a step at a time. Each is complete: if it runs dry, there is no solution.
class Search {
public:
    Search(Workbench& bench, Registry& registry);
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;
    virtual ~Search() = default;

    virtual void addRoot(const Problem::Root& root) = 0;
    /// Returns false if nothing is left to try.
    virtual bool step() = 0;

    /// Once it has found a solution.
    const std::optional<Meeting>& meeting() const { return meeting_; }
    const Tree& tree() const { return lease_.tree; }
    Workbench& bench() const { return bench_; }
    /// The most boxes that it has had on goals at once, if it pushes.
    int mostPlaced() const { return mostPlaced_; }

protected:
    enum class Arrival {
        Repeat,
        /// In the tree now, but not to be followed: it is lost, or the solution is found.
        Leaf,
        /// In the tree now, and the room has found its corrals.
        Open
    };

    /// Enters the position that the room's boxes are in.
    Arrival arrive(Square keeper, Origin origin);

private:
    virtual bool accepts(const Meeting& meeting) const = 0;

    Workbench& bench_;
    Registry& registry_;
    Registry::Lease lease_;
    std::optional<Meeting> meeting_;
    int mostPlaced_ = 0;
};

} // namespace quartet::sokoban::solver
