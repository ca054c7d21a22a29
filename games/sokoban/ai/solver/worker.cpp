#include "games/sokoban/ai/solver/worker.h"

#include "games/sokoban/ai/solver/feature_space_search.h"
#include "games/sokoban/ai/solver/optimal_search.h"

#include <utility>

namespace quartet::sokoban::solver {
namespace {

/// About a tenth of a millisecond.
constexpr std::int64_t workPerTurn = 20'000;

} // namespace

Worker::Worker(const SearchProblem& problem, TranspositionTable& transpositions,
               ResourceLimits& limits)
    : problem_(problem), transpositions_(transpositions), limits_(limits) {}

Worker::DirectionData& Worker::dataFor(Motion motion) {
    std::unique_ptr<DirectionData>& data = motion == Motion::Push ? pushing_ : pulling_;
    if (!data) {
        data = std::make_unique<DirectionData>(problem_.direction(motion), limits_);
    }
    return *data;
}

void Worker::add(const SearchConfig& config) {
    DirectionData& data = dataFor(config.motion);
    SearchContext& context = data.context;
    if (!data.hotspots) {
        data.hotspots.emplace(context.direction, limits_);
    }
    FeatureEvaluator evaluator(context.direction,
                               planPacking(problem_, config.motion, config.plan, limits_),
                               *data.hotspots, limits_);
    schedule(std::make_unique<FeatureSpaceSearch>(context, transpositions_, config.tuning,
                                                  std::move(evaluator)),
             config.share);
}

void Worker::addOptimal(Motion motion) {
    schedule(std::make_unique<OptimalSearch>(dataFor(motion).context, transpositions_), 1);
}

void Worker::schedule(std::unique_ptr<IncrementalSearch> search, int share) {
    for (const SearchProblem::Root& root : problem_.roots(search->context().direction.motion)) {
        if (!search->meeting()) {
            limits_.check();
            search->addRoot(root);
        }
    }
    searches_.push_back({std::move(search), share});
}

const IncrementalSearch* Worker::takeTurn() {
    ScheduledSearch& scheduled =
        *std::ranges::min_element(searches_, {}, &ScheduledSearch::virtualTime);
    IncrementalSearch& search = *scheduled.search;
    const BoardState& state = search.context().state;
    const std::int64_t before = state.work();
    bool isOver = search.meeting().has_value();
    while (!isOver && state.work() < before + workPerTurn) {
        isOver = !search.step() || search.meeting();
    }
    work_ += state.work() - before;
    scheduled.virtualTime += (state.work() - before) / scheduled.share;
    return isOver ? &search : nullptr;
}

std::int64_t Worker::positions() const {
    std::int64_t sum = 0;
    for (const ScheduledSearch& scheduled : searches_) {
        sum += scheduled.search->tree().count();
    }
    return sum;
}

void Worker::report(SolverProgress& progress) {
    const std::int64_t before = std::exchange(reported_, positions());
    progress.positions += reported_ - before;
    for (const ScheduledSearch& scheduled : searches_) {
        int known = progress.placed;
        const int placed = scheduled.search->mostPlaced();
        while (known < placed && !progress.placed.compare_exchange_weak(known, placed)) {
        }
    }
}

} // namespace quartet::sokoban::solver
