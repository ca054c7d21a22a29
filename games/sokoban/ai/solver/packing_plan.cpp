#include "games/sokoban/ai/solver/packing_plan.h"

#include "common/core/random.h"

#include <queue>

#include <functional>
#include <map>
#include <numeric>
#include <tuple>
#include <unordered_set>

namespace quartet::sokoban::solver {
namespace {

/// How many positions may be tried in search of parking places.
constexpr int nodeLimit = 300;
/// How many ways to park are kept for each.
constexpr std::size_t parkingsPerStage = 100;

struct PackingStage {
    Position position;
    /// The origins that no vanished box has claimed, farthest from the targets first.
    Squares sinks;
    /// How many boxes still have to vanish.
    int left = 0;
    int parkings = 0;
    int previous = -1;
};

struct Parking {
    int cost = 0;
    int stage = 0;
    int box = 0;
    Square to = 0;
    Side side = 0;
    /// Whether it ends on a sink, though the box is not clear of the targets.
    bool vanishes = false;

    auto operator<=>(const Parking&) const = default;
};

class PackingPlanner {
public:
    PackingPlanner(const SearchProblem& problem, Motion motion, const PlanStyle& style,
                   const ResourceLimits& limits);

    PackingPlan plan();

private:
    using Queue = std::priority_queue<Parking, std::vector<Parking>, std::greater<>>;

    Squares firstSinks(const Squares& origins);
    Squares basinOutlets(const Squares& origins);
    std::optional<Square> sinkFor(int box, const Squares& sinks);
    bool peel();
    void settle(PackingStage stage);
    int costOfParking(const Placement& start, const Placement& placement);
    void offerParkings();
    void park(const Parking& parking);
    bool isComplete() const { return stages_[best_].left == 0; }

    const SearchDirection& direction_;
    const SearchDirection& back_;
    const StaticBoard& board_;
    Squares lastKeepers_;
    PlanStyle style_;
    BoardState state_;
    MacroMoveGenerator moveGenerator_;
    const ResourceLimits& limits_;
    Random random_;
    /// The sides of each origin on which the keeper can be at the start.
    SignedVector<Sides> startSides_;
    SignedVector<TargetSet> originsInReach_;
    SignedVector<TargetSet> originBit_;

    SignedVector<PackingStage> stages_;
    int best_ = 0;
    std::unordered_set<std::uint64_t> seen_;
    /// By the number of boxes left, and of those on targets. The queues take turns, so that an
    /// early choice is still revised when a late one fails.
    std::map<std::pair<int, int>, Queue, std::greater<>> parkings_;
};

PackingPlanner::PackingPlanner(const SearchProblem& problem, Motion motion, const PlanStyle& style,
                               const ResourceLimits& limits)
    : direction_(problem.direction(motion)), back_(problem.direction(reverseOf(motion))),
      board_(problem.board()), lastKeepers_(problem.keepers(back_.motion)), style_(style),
      state_(board_), moveGenerator_(state_), limits_(limits), random_(style.seed),
      startSides_(board_.area()), originsInReach_(back_.targetsInReach(moveGenerator_)),
      originBit_(board_.area()) {
    const Squares firstKeepers = problem.keepers(motion);
    for (int index = 0; index < direction_.origins.count(); ++index) {
        const Square origin = direction_.origins[index];
        originBit_[origin] = bitOfTarget(index);
        state_.arrange(std::array{origin});
        limits_.check();
        for (const Square start : firstKeepers) {
            if (startSides_[origin] == 0 || !state_.reaches(start)) {
                state_.walkFrom(start);
                startSides_[origin] |= state_.reachedSides(origin);
            }
        }
    }
}

std::optional<Square> PackingPlanner::sinkFor(int box, const Squares& sinks) {
    limits_.check();
    TargetSet reached = 0;
    for (const Placement& placement :
         moveGenerator_.placementsOf(box, back_.motion, back_.liveSides)) {
        if ((placement.sides & startSides_[placement.square]) != 0) {
            reached |= originBit_[placement.square];
        }
    }
    TargetSet possible = 0;
    for (const Square sink : sinks) {
        possible |= originBit_[sink] & originsInReach_[state_.boxes()[box]];
    }
    reached &= possible;
    if (reached == 0 || 100 * std::popcount(reached) < style_.freedom * std::popcount(possible)) {
        return std::nullopt;
    }
    return *std::ranges::find_if(sinks,
                                 [&](Square sink) { return (originBit_[sink] & reached) != 0; });
}

/// Takes off all the boxes that can leave now, as one more stage.
bool PackingPlanner::peel() {
    const PackingStage& last = stages_.back();
    state_.arrange(last.position);
    moveGenerator_.update();
    PackingStage next = last;
    next.position.boxes.clear();
    next.previous = stages_.count() - 1;
    SignedVector<int> order(state_.boxes().count());
    std::iota(order.begin(), order.end(), 0);
    for (int index = order.count(); style_.seed != 0 && index > 1; --index) {
        std::swap(order[index - 1], order[random_.below(index)]);
    }
    // A box that starts on a target leaves only when no other can.
    const auto startsHome = [&](int box) { return back_.isTarget[state_.boxes()[box]] != 0; };
    SignedVector<int> homeBoxes;
    std::ranges::copy_if(order, std::back_inserter(homeBoxes), startsHome);
    std::erase_if(order, startsHome);
    order.insert(order.end(), homeBoxes.begin(), homeBoxes.end());
    int removed = 0;
    for (const int box : order) {
        const bool waits = next.left == 0 || (removed > 0 && (startsHome(box) || style_.seed != 0));
        if (const auto sink = waits ? std::nullopt : sinkFor(box, next.sinks)) {
            if (style_.supply == Supply::Exact) {
                std::erase(next.sinks, *sink);
            }
            --next.left;
            ++removed;
        } else {
            next.position.boxes.push_back(state_.boxes()[box]);
        }
    }
    if (removed > 0) {
        stages_.push_back(std::move(next));
    }
    return removed > 0;
}

void PackingPlanner::settle(PackingStage stage) {
    stages_.push_back(std::move(stage));
    while (peel()) {
    }
    const PackingStage& last = stages_.back();
    if (std::tie(last.left, last.parkings) <
        std::tie(stages_[best_].left, stages_[best_].parkings)) {
        best_ = stages_.count() - 1;
    }
    if (last.left > 0 && seen_.insert(state_.key()).second) {
        offerParkings();
    }
}

/// A good place is out of the keeper's way, and far from the targets.
int PackingPlanner::costOfParking(const Placement& start, const Placement& placement) {
    const int corrals = state_.corralCount() + placement.parts - start.parts;
    const int detours =
        direction_.isTarget[placement.square] + 1 - direction_.isTarget[start.square];
    return 100 * corrals + 50 * detours + 20 * placement.bridges + placement.distance -
           3 * direction_.distances[placement.square] + (style_.seed != 0 ? random_.below(30) : 0);
}

void PackingPlanner::offerParkings() {
    state_.findCorrals();
    const PackingStage& stage = stages_.back();
    const Flags isSink = board_.flagsFor(style_.supply == Supply::Exact ? stage.sinks : Squares{});
    Queue& queue = parkings_[{state_.boxes().count(), direction_.countOnTargets(state_.boxes())}];
    std::priority_queue<Parking> cheapest;
    for (int box = 0; box < state_.boxes().count(); ++box) {
        limits_.check();
        const SignedVector<Placement>& placements =
            moveGenerator_.placementsOf(box, back_.motion, back_.liveSides);
        for (int index = 1; index < placements.count(); ++index) {
            const Placement& placement = placements[index];
            const bool vanishes = isSink[placement.square] != 0 &&
                                  (placement.sides & startSides_[placement.square]) != 0;
            const int cost = vanishes ? -100 - direction_.distances[placement.square]
                                      : costOfParking(placements[0], placement);
            cheapest.push({100 * stage.parkings + cost, stages_.count() - 1, box, placement.square,
                           placement.side, vanishes});
            if (cheapest.size() > parkingsPerStage) {
                cheapest.pop();
            }
        }
    }
    for (; !cheapest.empty(); cheapest.pop()) {
        queue.push(cheapest.top());
    }
}

void PackingPlanner::park(const Parking& parking) {
    PackingStage next = stages_[parking.stage];
    next.previous = parking.stage;
    next.position.keeper = parking.to + board_.step(parking.side);
    if (parking.vanishes) {
        next.position.boxes.erase(next.position.boxes.begin() + parking.box);
        std::erase(next.sinks, parking.to);
        --next.left;
    } else {
        next.position.boxes[parking.box] = parking.to;
        ++next.parkings;
    }
    settle(std::move(next));
}

/// The origins to which the most others can be taken without crossing a target.
Squares PackingPlanner::basinOutlets(const Squares& origins) {
    state_.arrange(direction_.targets);
    moveGenerator_.update();
    Squares outlets;
    int most = 0;
    for (const Square origin : origins) {
        limits_.check();
        TargetSet basin = 0;
        for (const Placement& placement :
             moveGenerator_.placementsFrom(std::array{origin}, back_.motion)) {
            basin |= originBit_[placement.square];
        }
        if (std::popcount(basin) > most) {
            most = std::popcount(basin);
            outlets.clear();
        }
        if (std::popcount(basin) == most) {
            outlets.push_back(origin);
        }
    }
    return outlets;
}

Squares PackingPlanner::firstSinks(const Squares& origins) {
    if (style_.supply == Supply::Exact || style_.supply == Supply::Endless) {
        return origins;
    }
    Squares largest = basinOutlets(origins);
    Squares others = origins;
    for (const Placement& placement : moveGenerator_.placementsFrom(largest, back_.motion)) {
        std::erase(others, placement.square);
    }
    return style_.supply == Supply::LargestBasin || others.empty() ? largest : basinOutlets(others);
}

PackingPlan PackingPlanner::plan() {
    Squares origins = direction_.origins;
    std::erase_if(origins, [&](Square origin) { return direction_.isTarget[origin] != 0; });
    std::ranges::sort(origins, {}, [&](Square origin) {
        return std::pair(-direction_.distances[origin], origin);
    });
    const Squares sinks = firstSinks(origins);
    for (const Square keeper : lastKeepers_) {
        settle({{direction_.targets, keeper}, sinks, origins.count()});
    }
    for (int tries = 0, before = -1; tries > before && tries < nodeLimit;) {
        before = tries;
        for (auto& [counts, queue] : parkings_) {
            if (!queue.empty() && !isComplete()) {
                const Parking parking = queue.top();
                queue.pop();
                park(parking);
                ++tries;
            }
        }
    }
    PackingPlan plan(1);
    for (int stage = best_; stage >= 0; stage = stages_[stage].previous) {
        if (!stages_[stage].position.boxes.empty()) {
            plan.push_back(stages_[stage].position.boxes);
        }
    }
    return plan;
}

} // namespace

PackingPlan planPacking(const SearchProblem& problem, Motion motion, const PlanStyle& style,
                        const ResourceLimits& limits) {
    return PackingPlanner(problem, motion, style, limits).plan();
}

} // namespace quartet::sokoban::solver
