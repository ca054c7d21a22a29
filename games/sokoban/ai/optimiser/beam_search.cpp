#include "games/sokoban/ai/optimiser/beam_search.h"

#include "games/sokoban/ai/optimiser/node_store.h"

#include <bitset>
#include <limits>

namespace quartet::sokoban::optimiser {
namespace {

using Node = NodeStore::Node;

constexpr std::size_t filterBits = std::size_t{1} << 17U;
/// For each waypoint, since layouts on the solution are expanded even beyond the budget.
constexpr std::size_t spareNodes = 8;
/// Reading the clock is too slow to do for each position.
constexpr unsigned positionsPerCheck = 32;

class BeamSearch {
public:
    BeamSearch(const Task& task, const Steps& solution, const BeamSettings& settings,
               solver::ResourceLimits& limits);

    BeamResult run();

private:
    /// A shove that waits for its turn. Its layer gives the major part of its cost.
    struct Candidate {
        /// Less is better.
        int rank = 0;
        int minorCost = 0;
        int parent = 0;
        Shove shove;
    };
    using Layer = std::pmr::vector<Candidate>;
    static constexpr int onSolution = std::numeric_limits<int>::min();

    std::uint64_t keyOf(Layout boxes) const;
    std::uint64_t keyAfter(int parent, Shove shove) const;
    Cost costOf(int moves, int pushes) const { return Cost::of(objective_, moves, pushes); }
    bool isInPlan(int node) const;

    void visitLayer(int major);
    bool visit(const Node& node);
    bool isOutdone(const Node& node, bool hasWalked) const;
    void tryToFinish(const Node& node);
    void expand(int parent);
    void propose(int parent, Shove shove, int shovesLeft);

    const Steps& solution_;
    solver::ResourceLimits& limits_;
    Objective objective_;
    Heading heading_;
    const solver::StaticBoard& board_;
    const solver::SearchDirection& direction_;
    std::vector<Waypoint> waypoints_;
    /// By the low bits of a layout's key. A false yes costs no more than a needless node.
    std::bitset<filterBits> isOnSolution_;
    Guide guide_;
    FloorPlan plan_;
    std::vector<std::int16_t> boxes_;

    /// The best way to finish so far, which is the given solution's until `last_` is set.
    Cost bound_;
    std::optional<Node> last_;

    /// How many nodes to expand.
    std::int64_t budget_;
    NodeStore nodes_;
    /// By major cost.
    std::pmr::vector<Layer> layers_;
    bool hasDropped_ = false;
    unsigned visits_ = 0;
};

BeamSearch::BeamSearch(const Task& task, const Steps& solution, const BeamSettings& settings,
                       solver::ResourceLimits& limits)
    : solution_(solution), limits_(limits), objective_(task.objective),
      heading_(task, settings.motion), board_(heading_.board()), direction_(heading_.direction()),
      waypoints_(heading_.waypointsOf(solution)),
      guide_(heading_, waypoints_, settings.taste, limits), plan_(board_),
      boxes_(waypoints_.front().boxes), bound_(waypoints_.front().remaining),
      budget_(settings.effort * std::ssize(waypoints_)),
      nodes_(static_cast<std::size_t>(budget_ + bound_.major) + spareNodes * waypoints_.size(),
             boxes_.size(), limits),
      layers_(static_cast<std::size_t>(bound_.major) + 1, &limits) {
    for (const Waypoint& waypoint : waypoints_) {
        isOnSolution_.set(keyOf(waypoint.boxes) % filterBits);
    }
}

std::uint64_t BeamSearch::keyOf(Layout boxes) const {
    std::uint64_t key = 0;
    for (const Square box : boxes) {
        key ^= board_.boxKey(box);
    }
    return key;
}

std::uint64_t BeamSearch::keyAfter(int parent, Shove shove) const {
    return nodes_[parent].key ^ board_.boxKey(shove.box) ^ board_.boxKey(heading_.boxAfter(shove));
}

/// Keys may clash, and a proof must not rest on them.
bool BeamSearch::isInPlan(int node) const {
    return std::ranges::all_of(nodes_.layoutOf(node),
                               [this](Square box) { return plan_.hasBox(box); });
}

BeamResult BeamSearch::run() {
    const Node root{.key = keyOf(boxes_), .cost = {}, .shove = {}};
    plan_.arrange(boxes_);
    plan_.walkFrom(heading_.entries());
    if (!heading_.task().needsPush) {
        tryToFinish(root);
    }
    expand(nodes_.add(root, boxes_));
    for (int major = 1; major <= bound_.major; ++major) {
        visitLayer(major);
    }
    if (!last_) {
        return {solution_, !hasDropped_};
    }
    std::vector<Shove> shoves;
    for (Node node = *last_; node.parent != NodeStore::none; node = nodes_[node.parent]) {
        shoves.push_back(node.shove);
    }
    std::ranges::reverse(shoves);
    return {heading_.spell(std::move(shoves)), !hasDropped_};
}

void BeamSearch::visitLayer(int major) {
    Layer layer = std::move(layers_[static_cast<std::size_t>(major)]);
    const auto isWorse = [](const Candidate& a, const Candidate& b) {
        return std::pair(a.rank, a.minorCost) > std::pair(b.rank, b.minorCost);
    };
    std::ranges::make_heap(layer, isWorse);
    // What a small layer leaves of the budget goes to the later ones.
    const std::int64_t width = 1 + (budget_ - nodes_.count()) / (bound_.major - major + 1);
    for (std::int64_t room = width; !layer.empty(); layer.pop_back()) {
        if (nodes_.isFull() || (room <= 0 && layer.front().rank != onSolution)) {
            hasDropped_ = true;
            return;
        }
        std::ranges::pop_heap(layer, isWorse);
        const auto [rank, minor, parent, shove] = layer.back();
        room -= visit({keyAfter(parent, shove), {major, minor}, parent, shove}) ? 1 : 0;
    }
}

/// Returns whether the position was worth expanding.
bool BeamSearch::visit(const Node& node) {
    if (++visits_ % positionsPerCheck == 0) {
        limits_.check();
    }
    const Square box = heading_.boxAfter(node.shove);
    std::ranges::replace_copy(nodes_.layoutOf(node.parent), boxes_.begin(), node.shove.box,
                              static_cast<std::int16_t>(box));
    plan_.arrange(boxes_);
    if (isOutdone(node, false) || plan_.isFrozenOffTarget(box, direction_)) {
        return false;
    }
    plan_.walkFrom(std::array{heading_.keeperAfter(node.shove)});
    if (isOutdone(node, true)) {
        return false;
    }
    tryToFinish(node);
    expand(nodes_.add(node, boxes_));
    return true;
}

/// Whether the keeper could as well walk here from an earlier node with the same layout. Before the
/// walks are known, only a node on the same square counts, which spares most of them.
bool BeamSearch::isOutdone(const Node& node, bool hasWalked) const {
    const Square keeper = heading_.keeperAfter(node.shove);
    return nodes_.anyWith(node.key, [&](int index) {
        const Node& earlier = nodes_[index];
        // The root has no one square for the keeper.
        if (earlier.parent == NodeStore::none) {
            return false;
        }
        const Square there = heading_.keeperAfter(earlier.shove);
        const bool isNear = hasWalked ? plan_.reaches(there) : there == keeper;
        const int walk = hasWalked ? plan_.distanceTo(there) : 0;
        return isNear && earlier.cost + costOf(walk, 0) <= node.cost && isInPlan(index);
    });
}

void BeamSearch::tryToFinish(const Node& node) {
    if (!std::ranges::all_of(boxes_,
                             [this](Square box) { return direction_.isTarget[box] != 0; })) {
        return;
    }
    if (const auto walk = plan_.walkTo(heading_.exits())) {
        const Cost cost = node.cost + costOf(static_cast<int>(walk->size()), 0);
        // One that is only as good is taken too, since it gives the next search something new.
        if (cost <= bound_) {
            bound_ = cost;
            last_ = node;
        }
    }
}

void BeamSearch::expand(int parent) {
    guide_.lookAt(boxes_);
    const int shovesLeft = heading_.shovesLeft(boxes_);
    for (const Square box : boxes_) {
        for (Side side = 0; side < solver::sideCount; ++side) {
            if (plan_.reaches(box + board_.step(side)) &&
                plan_.isFree(board_.clearance(box, side, direction_.motion)) &&
                direction_.isLiveMove(box, side)) {
                propose(parent, Shove::of(box, side), shovesLeft);
            }
        }
    }
}

void BeamSearch::propose(int parent, Shove shove, int shovesLeft) {
    const Square to = heading_.boxAfter(shove);
    const int walk = plan_.distanceTo(shove.box + board_.step(shove.side));
    const Cost cost = nodes_[parent].cost + costOf(walk + 1, 1);
    shovesLeft += direction_.distances[to] - direction_.distances[shove.box];
    if (cost + costOf(shovesLeft, shovesLeft) > bound_) {
        return;
    }
    const int rank = isOnSolution_[keyAfter(parent, shove) % filterBits]
                         ? onSolution
                         : guide_.weigh(cost) + guide_.guessAfter(shove, shovesLeft);
    layers_[static_cast<std::size_t>(cost.major)].push_back({rank, cost.minor, parent, shove});
}

} // namespace

BeamResult searchBeam(const Task& task, const Steps& solution, const BeamSettings& settings,
                      solver::ResourceLimits& limits) {
    return BeamSearch(task, solution, settings, limits).run();
}

} // namespace quartet::sokoban::optimiser
