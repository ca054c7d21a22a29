#pragma once

#include "games/sokoban/ai/solver/problem.h"

#include <deque>
#include <mutex>

namespace quartet::sokoban::solver {

/// A position in one of the registry's trees.
struct Visit {
    std::int32_t node = -1;
    std::uint16_t tree = 0;
    bool isBackward = false;
};

/// One position, reached both from the start and from the solved board.
struct Meeting {
    Visit forward;
    Visit backward;
};

/// The positions that all searches have visited. It tells a search where it has been, and when it
/// has met one that runs the other way. Any thread may use it.
class Registry {
public:
    /// The right to add to one tree, which only one thread may have.
    struct Lease {
        Tree& tree;
        std::uint16_t id;
        Motion motion;
    };
    struct Finding {
        bool isNew = true;
        std::optional<Meeting> meeting{};
    };

    /// The first trees hold the roots of both directions, and nothing else.
    static constexpr int rootTrees = 2;

    Registry(const Problem& problem, Budget& budget);

    /// To be called before all else. With the roots in place, any search can finish by itself.
    void enterRoots();
    Lease plantTree(Motion motion);
    /// Adds the room's position to the tree, unless it is there. Of several meetings, that with
    /// the oldest tree is reported.
    Finding enter(const Lease& lease, const Room& room, Square keeper, Origin origin);
    /// The whole solution. All searches must have ended.
    Table<Haul> haulsThrough(const Meeting& meeting) const;

private:
    struct Entry {
        std::uint64_t key = 0;
        Visit visit{};
    };
    /// An open-addressed table. There are many, so that threads seldom wait and no growth is long.
    struct Shard {
        explicit Shard(Budget& budget) : entries(&budget) {}
        void grow();

        std::mutex mutex;
        std::pmr::vector<Entry> entries;
        std::size_t count = 0;
    };

    const Problem& problem_;
    Budget& budget_;
    std::deque<Shard> shards_;
    std::mutex treesMutex_;
    std::deque<Tree> trees_;
};

} // namespace quartet::sokoban::solver
