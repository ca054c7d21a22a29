#include "games/sokoban/ai/solver/worker.h"

#include "games/sokoban/ai/solver/feature_space_search.h"
#include "games/sokoban/ai/solver/optimal_search.h"
#include "games/sokoban/ai/solver/rendezvous_search.h"

#include <utility>

namespace quartet::sokoban::solver {
namespace {

/// About a tenth of a millisecond.
constexpr std::int64_t workPerTurn = 20'000;
/// The pair's time, in that of all the other searches together.
constexpr int pairShare = 2;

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
    schedule(main_,
             std::make_unique<FeatureSpaceSearch>(context, transpositions_, config.tuning,
                                                  std::move(evaluator)),
             config.share);
}

void Worker::addRendezvous(std::uint64_t seed) {
    SeenTiles& seen = seenTiles_.emplace(limits_);
    for (const Motion motion : {Motion::Push, Motion::Pull}) {
        schedule(pair_,
                 std::make_unique<RendezvousSearch>(dataFor(motion).context, transpositions_, seen,
                                                    seed),
                 1);
    }
    pair_.work = pairShare * main_.work;
}

void Worker::addOptimal(Motion motion) {
    schedule(main_, std::make_unique<OptimalSearch>(dataFor(motion).context, transpositions_), 1);
}

void Worker::schedule(Team& team, std::unique_ptr<IncrementalSearch> search, int share) {
    for (const SearchProblem::Root& root : problem_.roots(search->context().direction.motion)) {
        if (!search->meeting()) {
            limits_.check();
            search->addRoot(root);
        }
    }
    team.searches.push_back({std::move(search), share});
}

const IncrementalSearch* Worker::takeTurn() {
    Team& team = hasRendezvous() && (main_.searches.empty() || pair_.work < pairShare * main_.work)
                     ? pair_
                     : main_;
    ScheduledSearch& scheduled =
        *std::ranges::min_element(team.searches, {}, &ScheduledSearch::virtualTime);
    IncrementalSearch& search = *scheduled.search;
    const BoardState& state = search.context().state;
    const std::int64_t before = state.work();
    bool isOver = search.meeting().has_value();
    while (!isOver && state.work() < before + workPerTurn) {
        isOver = !search.step() || search.meeting();
    }
    team.work += state.work() - before;
    scheduled.virtualTime += (state.work() - before) / scheduled.share;
    return isOver ? &search : nullptr;
}

std::int64_t Worker::positions() const {
    std::int64_t sum = 0;
    for (const Team* team : {&main_, &pair_}) {
        for (const ScheduledSearch& scheduled : team->searches) {
            sum += scheduled.search->positions();
        }
    }
    return sum;
}

void Worker::report(SolverProgress& progress) {
    const std::int64_t before = std::exchange(reported_, positions());
    progress.positions += reported_ - before;
    for (const Team* team : {&main_, &pair_}) {
        for (const ScheduledSearch& scheduled : team->searches) {
            int known = progress.placed;
            const int placed = scheduled.search->mostPlaced();
            while (known < placed && !progress.placed.compare_exchange_weak(known, placed)) {
            }
        }
    }
}

} // namespace quartet::sokoban::solver
