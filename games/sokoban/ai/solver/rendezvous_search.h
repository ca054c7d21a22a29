#pragma once

#include "games/sokoban/ai/solver/bucket_queue.h"
#include "games/sokoban/ai/solver/incremental_search.h"
#include "games/sokoban/ai/solver/matching_lower_bound.h"
#include "games/sokoban/ai/solver/tile_heuristic.h"

namespace quartet::sokoban::solver {

/// A greedy search that heads for the positions of a twin, which runs the other way. It needs no
/// plan, and so copes with boards on which a box on its goal is no sign of progress.
///
/// When it has not got any nearer for a while, it starts again, and profits from what the twin has
/// seen meanwhile. Some runs have ever more patience, so the search is complete.
class RendezvousSearch final : public IncrementalSearch {
public:
    RendezvousSearch(SearchContext& context, TranspositionTable& transpositions, SeenTiles& seen,
                     std::uint64_t seed);

    void addRoot(const SearchProblem::Root& root) override;
    bool step() override;

private:
    /// Names for a move: by itself, and with ever more of its surroundings.
    using MoveKeys = std::array<std::uint32_t, TileHeuristic::sizeCount + 1>;

    struct QueuedMove {
        MoveKeys keys{};
        std::int32_t node = 0;
        /// As far as that is known without asking the tiles.
        std::int32_t cost = 0;
        std::uint16_t to = 0;
        std::uint8_t box = 0;
        std::uint8_t side = 0;
        /// How many of its keys this run has tried. The same move amid the same boxes is seldom
        /// worth another try only because some far box has moved.
        std::uint8_t staleness = 0;
        bool hasAskedTiles = false;
    };
    struct Node {
        /// Of its strange tiles, less those of the root.
        int tileCost = 0;
        /// Negative once a deadlock pattern has been learnt that it is in.
        int patternsKnown = 0;
    };

    /// Runs take turns: single pushes are quick to try on a crowded board, and macro moves get a
    /// box across places where the twin has never had one.
    struct Style {
        bool takesMacroMoves = false;
        int costPerPush = 0;
        /// So many positions may bring no progress, in the shortest runs.
        int patience = 0;
    };

    const Style& style() const;
    bool isStuck() const;
    bool accepts(const Meeting& /*meeting*/) const override { return true; }
    void restart();
    void visitRoot(const SearchProblem::Root& root);
    int noteStaleness(QueuedMove& move) const;
    void tryMove(const QueuedMove& move, int tileCost);
    void visit(Square keeper, ParentLink link, int tileCost);
    void queueMoves(ParentLink link, int cost);
    void queueMacroMovesOf(int box, int cost, int delay);
    void queue(int box, const Placement& placement, int cost, int delay);

    const SearchDirection& direction_;
    BoardState& state_;
    MatchingLowerBound matching_;
    TileHeuristic tiles_;
    Random random_;
    std::vector<const SearchProblem::Root*> roots_;

    std::pmr::unsynchronized_pool_resource pool_;
    std::pmr::deque<Node> nodes_;
    BucketQueue<QueuedMove> openList_;
    BloomFilter triedMoves_;
    int run_ = 1;
    int bestNode_ = 0;
    int bestCost_ = 0;
};

} // namespace quartet::sokoban::solver
