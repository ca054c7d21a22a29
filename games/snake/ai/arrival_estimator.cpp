#include "games/snake/ai/arrival_estimator.h"

namespace quartet::snake {
namespace {

/// Routes between two squares differ in length by whole blocks, so closer deadlines add nothing.
constexpr int closestDeadlines = 4;
/// Larger boards space them wider, to bound the number of searches.
constexpr int squaresPerSpacingStep = 120;

} // namespace

ArrivalEstimator::ArrivalEstimator(const Lanes& lanes, const StepCounts& vacancy, Square apple)
    : lanes_(lanes), vacancy_(vacancy), apple_(apple),
      spacing_(
          std::max(closestDeadlines, static_cast<int>(vacancy.size()) / squaresPerSpacingStep)) {}

int ArrivalEstimator::arrival(Square square, int step, int earliest, int latest) {
    for (int period = std::max(earliest, step) / spacing_; period * spacing_ <= latest; ++period) {
        const int opening = period * spacing_;
        const int deadline = opening + spacing_ - 1;
        const auto index = static_cast<std::size_t>(period);
        if (index >= distances_.size()) {
            distances_.resize(index + 1);
        }
        if (distances_[index].empty()) {
            distances_[index] = distancesFor(deadline);
        }
        if (const int direct = step + distances_[index][square]; direct <= deadline) {
            const int meal = std::max(direct, opening);
            return meal <= latest ? meal : never;
        }
    }
    return never;
}

StepCounts ArrivalEstimator::distancesFor(int deadline) {
    StepCounts distance(vacancy_.size(), never);
    distance[apple_] = 0;
    queue_.assign(1, apple_);
    for (std::size_t done = 0; done < queue_.size(); ++done) {
        const int farther = distance[queue_[done]] + 1;
        for (const Square before : lanes_.entries()[queue_[done]]) {
            if (distance[before] == never && vacancy_[before] + farther <= deadline) {
                distance[before] = farther;
                queue_.push_back(before);
            }
        }
    }
    return distance;
}

} // namespace quartet::snake
