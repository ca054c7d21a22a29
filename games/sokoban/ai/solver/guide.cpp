#include "games/sokoban/ai/solver/guide.h"

namespace quartet::sokoban::solver {
namespace {

/// The table takes time in proportion to the square of the floor.
constexpr int mostFloorForHotspots = 500;
constexpr int largestAreaForHotspots = 1500;

} // namespace

Hotspots::Hotspots(const Course& course, Budget& budget) : area_(course.maze.area()) {
    const Squares& floor = course.maze.floor();
    if (floor.count() > mostFloorForHotspots || area_ > largestAreaForHotspots) {
        return;
    }
    budget.reserve(static_cast<std::size_t>(area_) * static_cast<std::size_t>(area_));
    pairs_ = Flags(area_ * area_);
    Room room(course.maze);
    Hauler hauler(room);
    const Table<TargetSet> unhindered = course.targetsInReach(hauler);
    for (const Square blocker : floor) {
        if (course.permits[blocker] == 0 || course.isTarget[blocker] != 0) {
            continue;
        }
        budget.check();
        room.arrange(std::array{blocker});
        hauler.survey();
        const Table<TargetSet> hindered = course.targetsInReach(hauler);
        for (const Square square : floor) {
            if (square != blocker && course.isTarget[square] == 0 &&
                hindered[square] != unhindered[square]) {
                ++pairs_[blocker * area_ + square];
                ++pairs_[square * area_ + blocker];
            }
        }
    }
}

void Hotspots::addTo(Flags& counts, Square box) const {
    if (!pairs_.empty()) {
        std::ranges::transform(counts, std::span(&pairs_[box * area_], counts.size()),
                               counts.begin(), std::plus<std::uint8_t>{});
    }
}

Guide::Guide(const Course& course, PackingPlan plan, const Hotspots& hotspots, Budget& budget)
    : course_(course), hotspots_(hotspots), plan_(std::move(plan)), isPlanned_(course.maze.area()),
      doneBy_(plan_.count()), strands_(plan_.count()), deadlines_(course.maze.area()),
      missing_(plan_.count()), strandedCounts_(plan_.count()), dueCounts_(plan_.count()),
      blockings_(course.maze.area()) {
    const Maze& maze = course.maze;
    budget.reserve((2 * plan_.size() + 8) * static_cast<std::size_t>(maze.area()));
    for (int stage = 0; stage < plan_.count(); ++stage) {
        members_.push_back(maze.flagsFor(plan_[stage]));
        for (const Square square : plan_[stage]) {
            isPlanned_[square] = 1;
        }
        if (stage > 0) {
            doneBy_[stage] =
                doneBy_[stage - 1] + std::max(1, plan_[stage].count() - plan_[stage - 1].count());
        }
    }
    findStrands(budget);
}

void Guide::findStrands(Budget& budget) {
    Room room(course_.maze);
    Hauler hauler(room);
    Flags isLost(course_.maze.area(), 1);
    for (int stage = plan_.count() - 1; stage >= 0; --stage) {
        budget.check();
        const int next = std::min(stage + 1, plan_.count() - 1);
        if (plan_[next].count() > plan_[stage].count()) {
            Squares wanted = plan_[next];
            std::erase_if(wanted, [&](Square square) { return isIn(stage, square); });
            room.arrange(plan_[stage]);
            hauler.survey();
            for (const Stop& stop : hauler.stopsFrom(wanted, reverseOf(course_.motion))) {
                isLost[stop.square] = 0;
                deadlines_[stop.square] = std::max(deadlines_[stop.square], next);
            }
        }
        strands_[stage] = isLost;
        for (const int kept : {stage, next}) {
            for (const Square square : plan_[kept]) {
                strands_[stage][square] = 0;
            }
        }
    }
}

void Guide::findSurplus() {
    surplus_ = 0;
    surplusStage_ = -1;
    for (int stage = 0, due = 0; stage < plan_.count(); ++stage) {
        due += dueCounts_[stage];
        if (due - plan_[stage].count() >= surplus_) {
            surplus_ = due - plan_[stage].count();
            surplusStage_ = stage;
        }
    }
}

void Guide::count(Square square, int change) {
    dueCounts_[deadlines_[square]] += change;
    if (isPlanned_[square] != 0) {
        for (int stage = 1; stage < plan_.count(); ++stage) {
            missing_[stage] -= change * members_[stage][square];
        }
    }
}

Guide::Progress Guide::progressWith(std::optional<Square> extra) const {
    const auto missingFrom = [&](int stage) {
        return missing_[stage] - (extra && isIn(stage, *extra) ? 1 : 0);
    };
    int stage = plan_.count() - 1;
    while (missingFrom(stage) > 0) {
        --stage;
    }
    const int next = std::min(stage + 1, plan_.count() - 1);
    return {stage, doneBy_[next] - missingFrom(next)};
}

int Guide::strandedAt(int stage) {
    int& count = strandedCounts_[stage];
    if (count < 0) {
        count = 0;
        for (const Square box : *boxes_) {
            count += strands_[stage][box];
        }
    }
    return count;
}

const Features& Guide::assess(Room& room, const Hauler& hauler) {
    boxes_ = &room.boxes();
    lifted_ = {};
    strandedCounts_.fill(-1);
    blockings_.fill(0);
    dueCounts_.fill(0);
    for (int stage = 0; stage < plan_.count(); ++stage) {
        missing_[stage] = plan_[stage].count();
    }
    features_ = {.corrals = room.corralCount(), .bridges = hauler.bridges()};
    for (const Square box : *boxes_) {
        count(box, 1);
        if (course_.isTarget[box] == 0) {
            features_.blockings += blockings_[box];
            features_.distance += course_.distances[box];
            hotspots_.addTo(blockings_, box);
        }
    }
    const Progress progress = progressWith(std::nullopt);
    features_.unpacked = doneBy_.back() - progress.done;
    findSurplus();
    features_.stranded = strandedAt(progress.stage) + surplus_;
    room.addWork(8 * boxes_->count());
    return features_;
}

void Guide::lift(const Stop& start) {
    if (lifted_.square != 0) {
        count(lifted_.square, 1);
    }
    lifted_ = start;
    count(start.square, -1);
    findSurplus();
    withoutLifted_ = progressWith(std::nullopt);
}

Features Guide::after(const Stop& stop) {
    const Stop& start = lifted_;
    const Square from = start.square;
    const Square to = stop.square;
    const Progress progress = isPlanned_[to] != 0 ? progressWith(to) : withoutLifted_;
    const Flags& strands = strands_[progress.stage];
    return {.unpacked = doneBy_.back() - progress.done,
            .stranded = strandedAt(progress.stage) - strands[from] + strands[to] + surplus_ +
                        (deadlines_[to] <= surplusStage_ ? 1 : 0),
            .corrals = features_.corrals - start.parts + stop.parts,
            .bridges = stop.bridges,
            .blockings = std::max(0, features_.blockings - blockings_[from] + blockings_[to] -
                                         hotspots_.between(from, to)),
            .distance = features_.distance - course_.distances[from] + course_.distances[to]};
}

} // namespace quartet::sokoban::solver
