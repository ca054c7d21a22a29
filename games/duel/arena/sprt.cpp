// A hypothesis fixes only the mean score of a pair, so each is represented by the likeliest
// distribution over the five scores that has its mean. The usual normal approximation divides by
// the observed variance instead, and so jumps to a verdict when the first few pairs end alike.

#include "games/duel/arena/sprt.h"

#include <cmath>
#include <numbers>
#include <numeric>
#include <span>

namespace quartet::duel {
namespace {

using Counts = std::span<const std::int64_t>;

constexpr double eloPerLogOdds = 400 / std::numbers::ln10;

double scoreAt(double elo) {
    return 1 / (1 + std::exp(-elo / eloPerLogOdds));
}

/// The sum of `term(score)` over all pairs, with scores from 0 to 1.
template <typename Term>
double sumOver(Counts counts, Term term) {
    double sum = 0;
    double score = 0;
    for (const std::int64_t count : counts) {
        if (count > 0) {
            sum += static_cast<double>(count) * term(score);
        }
        score += 0.25;
    }
    return sum;
}

/// How much log-likelihood is lost by insisting on this mean. The best distribution divides each
/// observed frequency by 1 + tilt * (score - mean). At either end of the tilt's range, what is left
/// over goes to a score of 0 or 1 that has not been seen yet.
double misfitOf(double mean, Counts counts) {
    double low = -1 / (1 - mean);
    double high = 1 / mean;
    constexpr int halvings = 40;
    for (int step = 0; step < halvings; ++step) {
        const double tilt = std::midpoint(low, high);
        const double slope = sumOver(
            counts, [&](double score) { return (score - mean) / (1 + tilt * (score - mean)); });
        (slope > 0 ? low : high) = tilt;
    }
    const double tilt = std::midpoint(low, high);
    return sumOver(counts, [&](double score) { return std::log1p(tilt * (score - mean)); });
}

} // namespace

void Sprt::addPair(int halfPoints) {
    ++counts_.at(static_cast<std::size_t>(halfPoints));
    ratio_ =
        misfitOf(scoreAt(hypotheses_.elo0), counts_) - misfitOf(scoreAt(hypotheses_.elo1), counts_);
}

std::int64_t Sprt::pairs() const {
    return std::reduce(counts_.begin(), counts_.end());
}

Verdict Sprt::verdict() const {
    if (std::abs(ratio_) < bound) {
        return Verdict::Undecided;
    }
    return ratio_ > 0 ? Verdict::Better : Verdict::NotBetter;
}

EloEstimate Sprt::estimate() const {
    // One imaginary pair, half of it won and half lost, leaves some doubt when all have been alike.
    const auto weight = static_cast<double>(pairs() + 1);
    const auto average = [&](auto term) {
        return (sumOver(counts_, term) + std::midpoint(term(0.0), term(1.0))) / weight;
    };
    const double mean = average([](double score) { return score; });
    const double variance = average([&](double score) { return (score - mean) * (score - mean); });
    constexpr double deviationsFor95Percent = 1.96;
    const double eloPerScore = eloPerLogOdds / (mean * (1 - mean));
    return {eloPerLogOdds * std::log(mean / (1 - mean)),
            deviationsFor95Percent * eloPerScore * std::sqrt(variance / weight)};
}

} // namespace quartet::duel
