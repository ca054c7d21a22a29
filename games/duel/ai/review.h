#pragma once

#include "games/duel/ai/bot.h"

#include <functional>

namespace quartet::duel {

/// How a position stands.
struct Judgement {
    /// The share of the points that blue can expect, from 0 to 1.
    double blueChance = 0.5;
    /// The side that has been proved to win, whatever the other does.
    std::optional<Side> forcedWinner{};

    double chanceOf(Side side) const { return side == Side::Blue ? blueChance : 1 - blueChance; }
};

/// A move that would have done better against what the rival really played.
struct BetterMove {
    Side side = Side::Blue;
    Direction move = Direction::Up;
    /// In that side's chance.
    double gain = 0;
};

/// What can be said of the position after so many turns, and of the turn that was played from it.
struct TurnReview {
    Judgement judgement;
    /// Only for a side that did not win the match.
    std::optional<BetterMove> better{};
};

/// The position of a match after so many of its turns.
Game positionAfter(const Game& match, int turns);

/// Goes through a match with the expert's search. With a budget of nodes, it repeats exactly.
class Reviewer {
public:
    /// For each search, of which a turn takes up to five.
    static constexpr std::int64_t usualNodes = 20'000;
    /// A smaller gain is within the noise of the estimates.
    static constexpr double leastGain = 0.1;

    explicit Reviewer(Budget budget = {.nodes = usualNodes}) : budget_(std::move(budget)) {}

    Judgement judge(const Game& game) const;
    /// One for each position of the match, from its start to its end. `progress` is called with
    /// those that are done. After a stop the result means nothing.
    std::vector<TurnReview>
    review(const Game& match,
           const std::function<void(const std::vector<TurnReview>&)>& progress = {}) const;

private:
    std::optional<BetterMove> betterMove(const Game& before, const BySide<Move>& played, Side side,
                                         const Judgement& after) const;

    Budget budget_;
};

/// The position from which the match was thrown away: the latest at which the most could have been
/// gained. Empty if no better move was found.
std::optional<int> turningPoint(const std::vector<TurnReview>& reviews);

/// The first position from which the winner's win stayed proved, if that was before the end.
std::optional<int> forcedFrom(const std::vector<TurnReview>& reviews);

} // namespace quartet::duel
