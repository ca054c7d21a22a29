#pragma once

#include "games/sokoban/ai/solver/blocked_box_heuristic.h"
#include "games/sokoban/ai/solver/feature_evaluator.h"
#include "games/sokoban/ai/solver/incremental_search.h"

#include <queue>

#include <map>

namespace quartet::sokoban::solver {

/// Which feature counts most.
enum class Priority { OutOfPlan, Packing, Corrals, Sum };

/// The reward for a position in which some box stands, or can be moved, as none before in its cell.
enum class Novelty { None, MoveIsFree, PathIsFree };

struct Tuning {
    Priority priority = Priority::OutOfPlan;
    Novelty novelty = Novelty::MoveIsFree;
    /// So many of the best cells have a turn in every round, twice as many in every second round,
    /// and so on. With 0, all have.
    int greed = 2;
    /// Whether bridges tell cells apart too.
    bool hasFineCells = false;
    /// Whether all but the best macro move of each box weigh more.
    bool variesBoxes = true;
    /// Whether the best macro move is free even if no feature improves.
    bool trustsBest = false;
    /// Whether the number of blocked boxes ranks a position before all else.
    bool countsBlockedBoxes = false;
    /// So many of the lowest bits of each macro move's rank are scrambled.
    unsigned jitterBits = 0;
    std::uint64_t seed = 0;
};

/// Feature-space search, after Shoham and Schaeffer. Positions fall into cells by their features,
/// and the cells take turns to try their lightest macro move, so that any kind of progress earns
/// time. A macro move weighs nothing if an advisor names it, and otherwise 1; weights add up along
/// a path.
class FeatureSpaceSearch final : public IncrementalSearch {
public:
    FeatureSpaceSearch(SearchContext& context, TranspositionTable& transpositions, Tuning tuning,
                       FeatureEvaluator evaluator);

    void addRoot(const SearchProblem::Root& root) override;
    bool step() override;

private:
    /// The features in one number, the weightiest in the highest bits. Less is better.
    using Rank = std::uint64_t;

    /// A macro move that has not been tried, or a reminder to queue more of a node's macro moves.
    struct QueuedMove {
        /// The weight, then the rank.
        std::uint64_t order = 0;
        std::int32_t node = 0;
        std::uint16_t to = 0;
        std::uint8_t box = 0;
        /// For a reminder, the number of the batch.
        std::uint8_t side = 0;

        bool operator>(const QueuedMove& other) const {
            return order > other.order || (order == other.order && node < other.node);
        }
    };
    struct Cell {
        Cell(std::pmr::memory_resource* memory, std::size_t area)
            : openList(std::greater<>{}, std::pmr::deque<QueuedMove>(memory)), seen(area, memory) {}

        std::priority_queue<QueuedMove, std::pmr::deque<QueuedMove>, std::greater<>> openList;
        /// For each square: the sides from which a box there was movable, and whether one was
        /// there.
        std::pmr::vector<std::uint8_t> seen;
    };
    struct Node {
        Cell* cell = nullptr;
        /// Of the best position on the path to it.
        Rank bestRank = 0;
        std::int32_t weight = 0;
        /// Negative once a deadlock pattern has been learnt that it is in.
        std::int32_t patternsKnown = 0;
    };
    enum class Status { Open, Advised, Dead };
    struct Candidate {
        /// The weight that it adds, then the rank.
        std::uint64_t order = 0;
        Features features;
        int box = 0;
        Square to = 0;
        Side side = 0;
        Status status = Status::Open;
    };
    using Cells = std::pmr::map<Rank, Cell>;

    bool accepts(const Meeting& /*meeting*/) const override { return true; }
    Node& node(int index) { return nodes_[static_cast<std::size_t>(index)]; }
    Rank rankOf(const Features& features) const;
    Cell& cellFor(Rank rank);
    Cell* nextCell();
    bool isNovel(Cell& cell) const;

    void tryMove(const QueuedMove& queued);
    void visit(Square keeper, ParentLink link, int weight);
    Features listCandidates(ParentLink link);
    void listMacroMovesOf(int box);
    template <typename Improves>
    void adviseBest(int index, Improves improves);
    void advise(int index, const Features& now);
    void queueBatch(int index, int batch);
    void queue(int index, std::uint64_t order, int box, Square to, Side side);

    const SearchDirection& direction_;
    BoardState& state_;
    Tuning tuning_;
    FeatureEvaluator evaluator_;
    std::optional<BlockedBoxHeuristic> blockedBoxes_;

    std::pmr::unsynchronized_pool_resource pool_;
    std::pmr::deque<Node> nodes_;
    Cells cells_;
    Cells::iterator next_;
    std::uint64_t round_ = 1;
    std::int64_t turnsInRound_ = 0;
    std::pmr::vector<Candidate> candidates_;
};

} // namespace quartet::sokoban::solver
