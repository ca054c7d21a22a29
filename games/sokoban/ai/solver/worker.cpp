#include "games/sokoban/ai/solver/worker.h"

#include "games/sokoban/ai/solver/feature_search.h"
#include "games/sokoban/ai/solver/optimal_search.h"

#include <utility>

namespace quartet::sokoban::solver {
namespace {

/// About a tenth of a millisecond.
constexpr std::int64_t workPerTurn = 20'000;

} // namespace

Worker::Worker(const Problem& problem, Registry& registry, Budget& budget)
    : problem_(problem), registry_(registry), budget_(budget) {}

Worker::Station& Worker::stationFor(Motion motion) {
    std::unique_ptr<Station>& station = motion == Motion::Push ? pushing_ : pulling_;
    if (!station) {
        station = std::make_unique<Station>(problem_.course(motion), budget_);
    }
    return *station;
}

void Worker::add(const Strategy& strategy) {
    Station& station = stationFor(strategy.motion);
    Workbench& bench = station.bench;
    if (!station.hotspots) {
        station.hotspots.emplace(bench.course, budget_);
    }
    Guide guide(bench.course, planPacking(problem_, strategy.motion, strategy.plan, budget_),
                *station.hotspots, budget_);
    enlist(std::make_unique<FeatureSearch>(bench, registry_, strategy.tactics, std::move(guide)),
           strategy.share);
}

void Worker::addOptimal(Motion motion) {
    enlist(std::make_unique<OptimalSearch>(stationFor(motion).bench, registry_), 1);
}

void Worker::enlist(std::unique_ptr<Search> search, int share) {
    for (const Problem::Root& root : problem_.roots(search->bench().course.motion)) {
        if (!search->meeting()) {
            budget_.check();
            search->addRoot(root);
        }
    }
    runners_.push_back({std::move(search), share});
}

const Search* Worker::takeTurn() {
    Runner& runner = *std::ranges::min_element(runners_, {}, &Runner::credit);
    Search& search = *runner.search;
    const Room& room = search.bench().room;
    const std::int64_t before = room.work();
    bool isOver = search.meeting().has_value();
    while (!isOver && room.work() < before + workPerTurn) {
        isOver = !search.step() || search.meeting();
    }
    work_ += room.work() - before;
    runner.credit += (room.work() - before) / runner.share;
    return isOver ? &search : nullptr;
}

std::int64_t Worker::positions() const {
    std::int64_t sum = 0;
    for (const Runner& runner : runners_) {
        sum += runner.search->tree().count();
    }
    return sum;
}

void Worker::report(SolverProgress& progress) {
    const std::int64_t before = std::exchange(reported_, positions());
    progress.positions += reported_ - before;
    for (const Runner& runner : runners_) {
        int known = progress.placed;
        const int placed = runner.search->mostPlaced();
        while (known < placed && !progress.placed.compare_exchange_weak(known, placed)) {
        }
    }
}

} // namespace quartet::sokoban::solver
