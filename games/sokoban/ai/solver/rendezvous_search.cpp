#include "games/sokoban/ai/solver/rendezvous_search.h"

#include <cstdlib>
#include <limits>

namespace quartet::sokoban::solver {
namespace {

// For comparison: a strange tile costs 36 at first, and a push changes about 20 tiles.
constexpr int costPerCorral = 80;
constexpr int costPerStaleKey = 160;
constexpr int rewardPerNewTile = 30;
/// For a move's distance from the last one, so that a job is finished before the next is begun.
constexpr int delayPerSquare = 7;
constexpr int farthestSquare = 8;
constexpr int delayPerFurtherPush = 7;
constexpr int mostRandomDelay = 48;
/// Keeps the costs close together, though a push may cut a box off from every target.
constexpr int longestDetour = 1000;
constexpr int runsPerRound = 3;
/// A box that can go to more places than this is taken one push, or to a target.
constexpr int manyPlacements = 200;
constexpr std::size_t mostFilterBytes = std::size_t{512} << 10U;

int distanceBetween(Cell one, Cell other) {
    return std::max(std::abs(one.x - other.x), std::abs(one.y - other.y));
}

} // namespace

RendezvousSearch::RendezvousSearch(SearchContext& context, TranspositionTable& transpositions,
                                   SeenTiles& seen, std::uint64_t seed)
    : IncrementalSearch(context, transpositions), direction_(context.direction),
      state_(context.state), matching_(direction_, context.limits),
      tiles_(direction_.board, direction_.motion, seen), random_(seed), pool_(&context.limits),
      nodes_(&pool_), openList_(&pool_),
      triedMoves_(std::min(mostFilterBytes, context.limits.memoryLeft() / 256), &context.limits),
      bestCost_(std::numeric_limits<int>::max()) {}

const RendezvousSearch::Style& RendezvousSearch::style() const {
    static constexpr Style macroMoves{.takesMacroMoves = true, .costPerPush = 14, .patience = 300};
    static constexpr Style singlePushes{.costPerPush = 4, .patience = 1200};
    return run_ % runsPerRound == 0 ? singlePushes : macroMoves;
}

/// Most runs are short, but there are rounds of every length: 1, 2, 1, 4, 1, 2, 1, 8 and so on.
bool RendezvousSearch::isStuck() const {
    const auto round = static_cast<unsigned>((run_ + runsPerRound - 1) / runsPerRound);
    return tree().count() - bestNode_ > std::int64_t{style().patience} << std::countr_zero(round);
}

void RendezvousSearch::addRoot(const SearchProblem::Root& root) {
    roots_.push_back(&root);
    visitRoot(root);
}

void RendezvousSearch::visitRoot(const SearchProblem::Root& root) {
    state_.arrange(root.position.boxes);
    visit(root.position.keeper, root.link, 0);
}

void RendezvousSearch::restart() {
    tiles_.arrange(tree().boxesOf(bestNode_));
    tiles_.blameStrangeTiles();
    beginNewTree();
    nodes_.clear();
    openList_.clear();
    triedMoves_.clear();
    ++run_;
    bestNode_ = 0;
    bestCost_ = std::numeric_limits<int>::max();
    for (const SearchProblem::Root* root : roots_) {
        if (!meeting()) {
            context().limits.check();
            visitRoot(*root);
        }
    }
}

/// Returns by how much the move's cost rises.
int RendezvousSearch::noteStaleness(QueuedMove& move) const {
    const int before = move.staleness;
    while (move.staleness < move.keys.size() && triedMoves_.contains(move.keys[move.staleness])) {
        ++move.staleness;
    }
    return costPerStaleKey * (move.staleness - before);
}

/// Most moves are never made, so a move is only looked at closely when its turn has come.
bool RendezvousSearch::step() {
    if (openList_.empty()) {
        return false;
    }
    if (isStuck()) {
        restart();
        return true;
    }
    QueuedMove& move = openList_.top();
    state_.addWork(8);
    if (const int rise = noteStaleness(move); rise > 0) {
        openList_.postpone(openList_.topPriority() + rise);
        return true;
    }
    const auto boxes = tree().boxesOf(move.node);
    tiles_.arrange(boxes);
    const int tileChange = tiles_.costOfMove(boxes[move.box], move.to);
    const Node& parent = nodes_[static_cast<std::size_t>(move.node)];
    const int cost = move.cost + tileChange + costPerStaleKey * move.staleness;
    state_.addWork(40 + static_cast<int>(boxes.size()));
    if (!std::exchange(move.hasAskedTiles, true) && cost > openList_.topPriority()) {
        openList_.postpone(cost);
    } else {
        openList_.pop();
        tryMove(move, parent.tileCost + tileChange);
    }
    return true;
}

void RendezvousSearch::tryMove(const QueuedMove& move, int tileCost) {
    if (!resume(move.node, nodes_[static_cast<std::size_t>(move.node)].patternsKnown)) {
        return;
    }
    const Square keeper = move.to + direction_.board.step(move.side);
    state_.move(move.box, move.to);
    if (context().deadlocks.isQuicklyProvedDead(state_, move.to, keeper)) {
        return;
    }
    for (const std::uint32_t key : move.keys) {
        triedMoves_.insert(key);
    }
    visit(keeper, {move.node, move.box}, tileCost);
}

void RendezvousSearch::visit(Square keeper, ParentLink link, int tileCost) {
    const Arrival arrival = enterPosition(keeper, link);
    if (arrival == Arrival::Repeat) {
        return;
    }
    const int index = tree().count() - 1;
    nodes_.push_back({tileCost, context().deadlocks.patternCount()});
    const auto pushes = arrival == Arrival::Open ? matching_.costOf(state_.boxes()) : std::nullopt;
    if (!pushes) {
        return;
    }
    int news = 0;
    if (link.parent >= 0) {
        news = tiles_.recordMove(tree().boxesOf(link.parent)[static_cast<std::size_t>(link.box)],
                                 state_.boxes()[link.box]);
    }
    tiles_.arrange(tree().boxesOf(index));
    if (link.parent < 0) {
        tiles_.record();
    }
    const int cost =
        tileCost + style().costPerPush * *pushes + costPerCorral * state_.corralCount();
    if (cost < bestCost_) {
        bestCost_ = cost;
        bestNode_ = index;
    }
    state_.addWork(100 + 6 * state_.boxes().count());
    queueMoves(link, cost - rewardPerNewTile * news);
}

void RendezvousSearch::queueMoves(ParentLink link, int cost) {
    const StaticBoard& board = direction_.board;
    if (style().takesMacroMoves) {
        context().moveGenerator.update();
    }
    const Cell last = board.cellOf(link.parent < 0 ? state_.keeper() : state_.boxes()[link.box]);
    for (const int box : context().piCorrals.boxesToMove(state_)) {
        const Square from = state_.boxes()[box];
        const int delay =
            delayPerSquare * std::min(farthestSquare, distanceBetween(last, board.cellOf(from)));
        if (style().takesMacroMoves) {
            queueMacroMovesOf(box, cost, delay);
            continue;
        }
        for (Sides sides = direction_.movesOf(state_, from); sides != 0;) {
            const Side side = takeLowest(sides);
            queue(box, {board.destination(from, side, direction_.motion), side}, cost, delay);
        }
    }
}

void RendezvousSearch::queueMacroMovesOf(int box, int cost, int delay) {
    const SignedVector<Placement>& placements =
        context().moveGenerator.placementsOf(box, direction_.motion, direction_.liveSides);
    const bool isInOpenRoom = placements.count() > manyPlacements;
    if (isInOpenRoom) {
        context().limits.check();
    }
    for (const Placement& placement : std::span(placements).subspan(1)) {
        if (!isInOpenRoom || placement.distance == 1 ||
            direction_.isTarget[placement.square] != 0) {
            queue(box, placement, cost + costPerCorral * (placement.parts - placements[0].parts),
                  delay + delayPerFurtherPush * (placement.distance - 1));
        }
    }
}

/// The delay only holds a move back until it has been looked at closely.
void RendezvousSearch::queue(int box, const Placement& placement, int cost, int delay) {
    const StaticBoard& board = direction_.board;
    const Square to = placement.square;
    const int change = matching_.leastChange(box, to);
    state_.addWork(12 + state_.boxes().count() / 8);
    // A box is taken out of its way one push at a time, or there would be too many moves.
    if (change > 0 && placement.distance > 1) {
        return;
    }
    QueuedMove move{.node = tree().count() - 1,
                    .cost = cost + style().costPerPush * std::min(change, longestDetour),
                    .to = static_cast<std::uint16_t>(to),
                    .box = static_cast<std::uint8_t>(box),
                    .side = static_cast<std::uint8_t>(placement.side)};
    const std::uint64_t key = board.boxKey(to) + board.keeperKey(to + board.step(placement.side));
    move.keys.front() = static_cast<std::uint32_t>(key);
    for (std::size_t size = 0; size < TileHeuristic::sizeCount; ++size) {
        move.keys[size + 1] = static_cast<std::uint32_t>(key ^ tiles_.keyAround(to, size));
    }
    delay += noteStaleness(move) + static_cast<int>(random_.next() % mostRandomDelay);
    openList_.push(move.cost + delay, move);
}

} // namespace quartet::sokoban::solver
