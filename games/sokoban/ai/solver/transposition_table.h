#pragma once

#include "games/sokoban/ai/solver/search_problem.h"

#include <deque>
#include <mutex>

namespace quartet::sokoban::solver {

/// A position in one of the table's trees.
struct NodeRef {
    std::int32_t node = -1;
    std::uint16_t tree = 0;
    bool isBackward = false;
};

/// One position, reached both from the start and from the solved board.
struct Meeting {
    NodeRef forward;
    NodeRef backward;
};

/// The positions that all searches have visited. It tells a search where it has been, and when it
/// has met one that runs the other way. Any thread may use it.
class TranspositionTable {
public:
    /// The right to add to one tree, which only one thread may have.
    struct TreeHandle {
        SearchTree* tree;
        std::uint16_t id;
        Motion motion;
    };
    struct InsertResult {
        bool isNew = true;
        std::optional<Meeting> meeting{};
    };

    /// The first trees hold the roots of both directions, and nothing else.
    static constexpr int rootTrees = 2;

    TranspositionTable(const SearchProblem& problem, ResourceLimits& limits);

    /// To be called before all else. With the roots in place, any search can finish by itself.
    void insertRoots();
    TreeHandle addTree(Motion motion);
    /// Adds the state's position to the tree, unless it is there. Of several meetings, that with
    /// the oldest tree is reported.
    InsertResult insert(const TreeHandle& handle, const BoardState& state, Square keeper,
                        ParentLink link);
    /// The whole solution. All searches must have ended.
    SignedVector<MacroMove> macroMovesThrough(const Meeting& meeting) const;

private:
    struct Entry {
        std::uint64_t key = 0;
        NodeRef visit{};
    };
    /// An open-addressed table. There are many, so that threads seldom wait and no growth is long.
    struct Shard {
        explicit Shard(ResourceLimits& limits) : entries(&limits) {}
        void grow();

        std::mutex mutex;
        std::pmr::vector<Entry> entries;
        std::size_t count = 0;
    };

    const SearchProblem& problem_;
    ResourceLimits& limits_;
    std::deque<Shard> shards_;
    std::mutex treesMutex_;
    std::deque<SearchTree> trees_;
};

} // namespace quartet::sokoban::solver
