#pragma once

#include <array>
#include <cstdint>

namespace quartet::duel {

/// By how much Elo the new bot leads, under each of the two claims that a test chooses between.
struct Hypotheses {
    static constexpr int mostElo = 1000;

    double elo0 = 0;
    double elo1 = 20;
};

enum class Verdict { Undecided, Better, NotBetter };

struct EloEstimate {
    double elo = 0;
    /// Half the width of the 95% interval.
    double margin = 0;
};

/// A sequential probability ratio test, which errs at most one time in twenty either way.
///
/// Its unit is a pair of games on one map with the corners swapped. The two are not independent,
/// since a map may favour a corner, but one pair is independent of the next.
class Sprt {
public:
    /// ln(0.95 / 0.05). The test ends when the ratio reaches it, or its negative.
    static constexpr double bound = 2.9444389791664403;

    /// `elo0` must be below `elo1`.
    explicit Sprt(Hypotheses hypotheses = {}) : hypotheses_(hypotheses) {}

    /// What the new bot took from a pair: from 0 for two losses to 4 for two wins.
    void addPair(int halfPoints);

    std::int64_t pairs() const;
    const Hypotheses& hypotheses() const { return hypotheses_; }
    double logLikelihoodRatio() const { return ratio_; }
    Verdict verdict() const;
    /// The new bot's lead. It is finite even after a clean sweep.
    EloEstimate estimate() const;

private:
    Hypotheses hypotheses_;
    /// How many pairs gave each number of half points.
    std::array<std::int64_t, 5> counts_{};
    double ratio_ = 0;
};

} // namespace quartet::duel
