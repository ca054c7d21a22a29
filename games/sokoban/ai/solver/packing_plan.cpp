#include "games/sokoban/ai/solver/packing_plan.h"

#include "common/core/random.h"

#include <queue>

#include <functional>
#include <map>
#include <numeric>
#include <unordered_set>

namespace quartet::sokoban::solver {
namespace {

/// How many positions may be tried in search of parking places.
constexpr int patience = 300;
/// How many ways to park are kept for each.
constexpr std::size_t parkingsPerStage = 100;

struct Stage {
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

class Planner {
public:
    Planner(const Problem& problem, Motion motion, const PlanStyle& style, const Budget& budget);

    PackingPlan plan();

private:
    using Queue = std::priority_queue<Parking, std::vector<Parking>, std::greater<>>;

    Squares firstSinks(const Squares& origins);
    Squares basinOutlets(const Squares& origins);
    std::optional<Square> sinkFor(int box, const Squares& sinks);
    bool peel();
    void settle(Stage stage);
    int costOfParking(const Stop& start, const Stop& stop);
    void offerParkings();
    void park(const Parking& parking);
    bool isComplete() const { return stages_[best_].left == 0; }

    const Course& course_;
    const Course& back_;
    const Maze& maze_;
    Squares lastKeepers_;
    PlanStyle style_;
    Room room_;
    Hauler hauler_;
    const Budget& budget_;
    Random random_;
    /// The sides of each origin on which the keeper can be at the start.
    Table<Sides> startSides_;
    Table<TargetSet> originsInReach_;
    Table<TargetSet> originBit_;

    Table<Stage> stages_;
    int best_ = 0;
    std::unordered_set<std::uint64_t> seen_;
    /// By the number of boxes left, and of those on targets. The queues take turns, so that an
    /// early choice is still revised when a late one fails.
    std::map<std::pair<int, int>, Queue, std::greater<>> parkings_;
};

Planner::Planner(const Problem& problem, Motion motion, const PlanStyle& style,
                 const Budget& budget)
    : course_(problem.course(motion)), back_(problem.course(reverseOf(motion))),
      maze_(problem.maze()), lastKeepers_(problem.keepers(back_.motion)), style_(style),
      room_(maze_), hauler_(room_), budget_(budget), random_(style.seed), startSides_(maze_.area()),
      originsInReach_(back_.targetsInReach(hauler_)), originBit_(maze_.area()) {
    const Squares firstKeepers = problem.keepers(motion);
    for (int index = 0; index < course_.origins.count(); ++index) {
        const Square origin = course_.origins[index];
        originBit_[origin] = bitOfTarget(index);
        room_.arrange(std::array{origin});
        budget_.check();
        for (const Square start : firstKeepers) {
            if (startSides_[origin] == 0 || !room_.reaches(start)) {
                room_.walkFrom(start);
                startSides_[origin] |= room_.reachedSides(origin);
            }
        }
    }
}

std::optional<Square> Planner::sinkFor(int box, const Squares& sinks) {
    budget_.check();
    TargetSet reached = 0;
    for (const Stop& stop : hauler_.stopsOf(box, back_.motion, back_.permits)) {
        if ((stop.sides & startSides_[stop.square]) != 0) {
            reached |= originBit_[stop.square];
        }
    }
    TargetSet possible = 0;
    for (const Square sink : sinks) {
        possible |= originBit_[sink] & originsInReach_[room_.boxes()[box]];
    }
    reached &= possible;
    if (reached == 0 || 100 * std::popcount(reached) < style_.freedom * std::popcount(possible)) {
        return std::nullopt;
    }
    return *std::ranges::find_if(sinks,
                                 [&](Square sink) { return (originBit_[sink] & reached) != 0; });
}

/// Takes off all the boxes that can leave now, as one more stage.
bool Planner::peel() {
    const Stage& last = stages_.back();
    room_.arrange(last.position);
    hauler_.survey();
    Stage next = last;
    next.position.boxes.clear();
    next.previous = stages_.count() - 1;
    Table<int> order(room_.boxes().count());
    std::iota(order.begin(), order.end(), 0);
    for (int index = order.count(); style_.seed != 0 && index > 1; --index) {
        std::swap(order[index - 1], order[random_.below(index)]);
    }
    // A box that starts on a target leaves only when no other can.
    const auto startsHome = [&](int box) { return back_.isTarget[room_.boxes()[box]] != 0; };
    Table<int> homeBoxes;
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
            next.position.boxes.push_back(room_.boxes()[box]);
        }
    }
    if (removed > 0) {
        stages_.push_back(std::move(next));
    }
    return removed > 0;
}

void Planner::settle(Stage stage) {
    stages_.push_back(std::move(stage));
    while (peel()) {
    }
    const Stage& last = stages_.back();
    if (std::tie(last.left, last.parkings) <
        std::tie(stages_[best_].left, stages_[best_].parkings)) {
        best_ = stages_.count() - 1;
    }
    if (last.left > 0 && seen_.insert(room_.key()).second) {
        offerParkings();
    }
}

/// A good place is out of the keeper's way, and far from the targets.
int Planner::costOfParking(const Stop& start, const Stop& stop) {
    const int corrals = room_.corralCount() + stop.parts - start.parts;
    const int detours = course_.isTarget[stop.square] + 1 - course_.isTarget[start.square];
    return 100 * corrals + 50 * detours + 20 * stop.bridges + stop.distance -
           3 * course_.distances[stop.square] + (style_.seed != 0 ? random_.below(30) : 0);
}

void Planner::offerParkings() {
    room_.findCorrals();
    const Stage& stage = stages_.back();
    const Flags isSink = maze_.flagsFor(style_.supply == Supply::Exact ? stage.sinks : Squares{});
    Queue& queue = parkings_[{room_.boxes().count(), course_.countOnTargets(room_.boxes())}];
    std::priority_queue<Parking> cheapest;
    for (int box = 0; box < room_.boxes().count(); ++box) {
        budget_.check();
        const Table<Stop>& stops = hauler_.stopsOf(box, back_.motion, back_.permits);
        for (int index = 1; index < stops.count(); ++index) {
            const Stop& stop = stops[index];
            const bool vanishes =
                isSink[stop.square] != 0 && (stop.sides & startSides_[stop.square]) != 0;
            const int cost =
                vanishes ? -100 - course_.distances[stop.square] : costOfParking(stops[0], stop);
            cheapest.push({100 * stage.parkings + cost, stages_.count() - 1, box, stop.square,
                           stop.side, vanishes});
            if (cheapest.size() > parkingsPerStage) {
                cheapest.pop();
            }
        }
    }
    for (; !cheapest.empty(); cheapest.pop()) {
        queue.push(cheapest.top());
    }
}

void Planner::park(const Parking& parking) {
    Stage next = stages_[parking.stage];
    next.previous = parking.stage;
    next.position.keeper = parking.to + maze_.step(parking.side);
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
Squares Planner::basinOutlets(const Squares& origins) {
    room_.arrange(course_.targets);
    hauler_.survey();
    Squares outlets;
    int most = 0;
    for (const Square origin : origins) {
        budget_.check();
        TargetSet basin = 0;
        for (const Stop& stop : hauler_.stopsFrom(std::array{origin}, back_.motion)) {
            basin |= originBit_[stop.square];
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

Squares Planner::firstSinks(const Squares& origins) {
    if (style_.supply == Supply::Exact || style_.supply == Supply::Endless) {
        return origins;
    }
    Squares largest = basinOutlets(origins);
    Squares others = origins;
    for (const Stop& stop : hauler_.stopsFrom(largest, back_.motion)) {
        std::erase(others, stop.square);
    }
    return style_.supply == Supply::LargestBasin || others.empty() ? largest : basinOutlets(others);
}

PackingPlan Planner::plan() {
    Squares origins = course_.origins;
    std::erase_if(origins, [&](Square origin) { return course_.isTarget[origin] != 0; });
    std::ranges::sort(origins, {},
                      [&](Square origin) { return std::pair(-course_.distances[origin], origin); });
    const Squares sinks = firstSinks(origins);
    for (const Square keeper : lastKeepers_) {
        settle({{course_.targets, keeper}, sinks, origins.count()});
    }
    for (int tries = 0, before = -1; tries > before && tries < patience;) {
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

PackingPlan planPacking(const Problem& problem, Motion motion, const PlanStyle& style,
                        const Budget& budget) {
    return Planner(problem, motion, style, budget).plan();
}

} // namespace quartet::sokoban::solver
