#include "games/duel/ai/searching_bot.h"

#include <algorithm>
#include <cmath>

namespace quartet::duel {
namespace {

/// A search that ends its window here asks only whether, and when, a position is lost.
constexpr Score mildestLoss = -largestEstimate - 1;

/// A bonus changes estimates only, never a proved result.
Score withBonus(Score score, Score bonus) {
    return isDecided(score) ? score : score + bonus;
}

/// What a move still offers in a lost position. More is better, the first field above all.
struct LosingMoveRank {
    /// The score against the best reply, which says how long the snake lasts.
    Score worst = -unbounded;
    /// The replies after which the loss is no longer certain.
    int escapes = 0;
    /// The scores of the other replies, added up.
    Score delay = 0;

    auto operator<=>(const LosingMoveRank&) const = default;
};

} // namespace

SearchingBot::SearchingBot(Strength strength, std::uint64_t seed, Clock clock)
    : strength_(strength), random_(seed), clock_(std::move(clock)) {}

Direction SearchingBot::choose(const Game& game, Side side, const Budget& budget) {
    if (game.result().isOver()) {
        return game.snake(side).heading;
    }
    SearchTask task{Position(game), side, BudgetTracker(budget, clock_)};
    if (const auto forced = task.position.forcedMove(side, game.snake(side).heading)) {
        return *forced;
    }

    std::vector<Candidate> candidates =
        shuffledCandidates(task.position.safeMoves(side), task.position.safeMoves(other(side)));
    for (Candidate& candidate : candidates) {
        const double liking = likingFor(strength_.style, game, side, candidate.move);
        candidate.bonus += static_cast<Score>(std::lround(strength_.stubbornness * liking));
    }
    for (int depth = 1; depth <= strength_.depth; ++depth) {
        const Score score = bringBestToFront(task, candidates, depth);
        if (task.tracker.isSpent() || isWin(score)) {
            break;
        }
        if (isLoss(score)) {
            return bestLosingMove(task, candidates, depth);
        }
    }
    return candidates.front().move;
}

std::vector<SearchingBot::Candidate> SearchingBot::shuffledCandidates(const MoveSet& moves,
                                                                      const MoveSet& replies) {
    std::vector<Candidate> candidates;
    for (const Direction move : moves) {
        const int place = random_.below(static_cast<int>(candidates.size()) + 1);
        candidates.insert(candidates.begin() + place,
                          {move, replies, random_.below(strength_.noise + 1)});
    }
    return candidates;
}

/// A pass that is cut short still counts, because it starts with the best move of the last one.
Score SearchingBot::bringBestToFront(SearchTask& task, std::vector<Candidate>& candidates,
                                     int depth) {
    Score best = -unbounded;
    for (auto candidate = candidates.begin(); candidate != candidates.end(); ++candidate) {
        const Score toBeat = withBonus(best, -candidate->bonus);
        const Score score = valueOfCandidate(task, *candidate, depth, toBeat);
        if (task.tracker.isSpent()) {
            break;
        }
        if (score > toBeat) {
            best = withBonus(score, candidate->bonus);
            std::rotate(candidates.begin(), candidate, candidate + 1);
        }
    }
    return best;
}

Score SearchingBot::valueOfCandidate(SearchTask& task, Candidate& candidate, int depth,
                                     Score alpha) {
    Score worst = unbounded;
    for (const Direction reply : MoveSet(candidate.replies)) {
        const Score score = valueOfTurn(task, candidate.move, reply, depth, alpha, worst);
        if (score < worst) {
            worst = score;
            candidate.replies.tryFirst(reply);
        }
        if (worst <= alpha) {
            break;
        }
    }
    candidate.scoreBound = worst;
    return worst;
}

Score SearchingBot::valueOfTurn(SearchTask& task, Direction move, Direction reply, int depth,
                                Score alpha, Score beta) {
    task.position.play(task.side, move, reply);
    const Score score = search_.value(task, depth - 1, alpha, beta);
    task.position.takeBack();
    return score;
}

/// Every move loses to some reply, but the rival has yet to find it.
Direction SearchingBot::bestLosingMove(SearchTask& task, const std::vector<Candidate>& candidates,
                                       int depth) {
    Direction best = candidates.front().move;
    LosingMoveRank strongest;
    for (const Candidate& candidate : candidates) {
        LosingMoveRank rank{.worst = candidate.scoreBound};
        for (const Direction reply : candidate.replies) {
            const Score score =
                valueOfTurn(task, candidate.move, reply, depth, -unbounded, mildestLoss);
            rank.worst = std::min(rank.worst, score);
            rank.escapes += isLoss(score) ? 0 : 1;
            rank.delay += isLoss(score) ? score : 0;
        }
        if (task.tracker.isSpent()) {
            break;
        }
        if (rank > strongest) {
            strongest = rank;
            best = candidate.move;
        }
    }
    return best;
}

} // namespace quartet::duel
