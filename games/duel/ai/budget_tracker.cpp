#include "games/duel/ai/budget_tracker.h"

#include <limits>

namespace quartet::duel {
namespace {

/// About a tenth of a millisecond. Reading the clock costs as much as a node.
constexpr std::int64_t nodesBetweenChecks = 256;
/// For a budget that would otherwise never end.
constexpr std::int64_t defaultNodes = 1'000'000;

std::int64_t nodeLimitOf(const Budget& budget) {
    const bool endsOtherwise = budget.time || budget.stop.stop_possible();
    return budget.nodes.value_or(endsOtherwise ? std::numeric_limits<std::int64_t>::max()
                                               : defaultNodes);
}

} // namespace

BudgetTracker::BudgetTracker(const Budget& budget, Clock clock)
    : clock_(std::move(clock)), nodeLimit_(nodeLimitOf(budget)), stop_(budget.stop) {
    if (budget.time) {
        deadline_ = clock_() + *budget.time;
    }
}

void BudgetTracker::check() {
    spent_ = spent_ || nodes_ >= nodeLimit_ || stop_.stop_requested() ||
             (deadline_ && clock_() >= *deadline_);
    nextCheck_ = std::min(nodes_ + nodesBetweenChecks, nodeLimit_);
}

} // namespace quartet::duel
