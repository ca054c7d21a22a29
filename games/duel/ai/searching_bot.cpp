#include "games/duel/ai/searching_bot.h"

#include <algorithm>

namespace quartet::duel {
namespace {

/// A search that ends its window here asks only whether, and when, a position is lost.
constexpr Score mildestLoss = -largestEstimate - 1;

/// A bonus changes estimates only, never a proved result.
Score withBonus(Score score, Score bonus) {
    return isDecided(score) ? score : score + bonus;
}

/// What a move still offers in a lost position. More is better, the first field above all.
struct Resistance {
    /// The score against the best reply, which says how long the snake lasts.
    Score worst = -unbounded;
    /// The replies after which the loss is no longer certain.
    int escapes = 0;
    /// The scores of the other replies, added up.
    Score delay = 0;

    auto operator<=>(const Resistance&) const = default;
};

} // namespace

SearchingBot::SearchingBot(std::unique_ptr<Search> search, Temper temper, std::uint64_t seed,
                           Clock clock)
    : search_(std::move(search)), temper_(temper), random_(seed), clock_(std::move(clock)) {}

Direction SearchingBot::choose(const Game& game, Side side, const Budget& budget) {
    if (game.result().isOver()) {
        return game.snake(side).heading;
    }
    Task task{Position(game), side, Allowance(budget, clock_)};
    const Moves moves = task.position.safeMoves(side);
    const Moves replies = task.position.safeMoves(other(side));
    if (moves.empty()) {
        return game.snake(side).heading;
    }
    if (moves.size() == 1 || replies.empty()) {
        return moves.front();
    }

    search_->prepare(budget);
    std::vector<Candidate> candidates = shuffledCandidates(moves, replies);
    for (int depth = 1; depth <= temper_.depth; ++depth) {
        const Score score = bringBestToFront(task, candidates, depth);
        if (task.allowance.isSpent() || isWin(score)) {
            break;
        }
        if (isLoss(score)) {
            return lastStand(task, candidates, depth);
        }
    }
    return candidates.front().move;
}

std::vector<SearchingBot::Candidate> SearchingBot::shuffledCandidates(const Moves& moves,
                                                                      const Moves& replies) {
    std::vector<Candidate> candidates;
    for (const Direction move : moves) {
        const int place = random_.below(static_cast<int>(candidates.size()) + 1);
        candidates.insert(candidates.begin() + place,
                          {move, replies, random_.below(temper_.whim + 1)});
    }
    return candidates;
}

/// A pass that is cut short still counts, because it starts with the best move of the last one.
Score SearchingBot::bringBestToFront(Task& task, std::vector<Candidate>& candidates, int depth) {
    Score best = -unbounded;
    for (auto candidate = candidates.begin(); candidate != candidates.end(); ++candidate) {
        const Score toBeat = withBonus(best, -candidate->bonus);
        const Score score = valueOfCandidate(task, *candidate, depth, toBeat);
        if (task.allowance.isSpent()) {
            break;
        }
        if (score > toBeat) {
            best = withBonus(score, candidate->bonus);
            std::rotate(candidates.begin(), candidate, candidate + 1);
        }
    }
    return best;
}

Score SearchingBot::valueOfCandidate(Task& task, Candidate& candidate, int depth, Score alpha) {
    Score worst = unbounded;
    for (const Direction reply : Moves(candidate.replies)) {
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

Score SearchingBot::valueOfTurn(Task& task, Direction move, Direction reply, int depth, Score alpha,
                                Score beta) {
    task.position.play(task.side, move, reply);
    const Score score = search_->value(task, depth - 1, alpha, beta);
    task.position.takeBack();
    return score;
}

/// Every move loses to some reply, but the rival has yet to find it.
Direction SearchingBot::lastStand(Task& task, const std::vector<Candidate>& candidates, int depth) {
    Direction best = candidates.front().move;
    Resistance strongest;
    for (const Candidate& candidate : candidates) {
        Resistance resistance{.worst = candidate.scoreBound};
        for (const Direction reply : candidate.replies) {
            const Score score =
                valueOfTurn(task, candidate.move, reply, depth, -unbounded, mildestLoss);
            resistance.worst = std::min(resistance.worst, score);
            resistance.escapes += isLoss(score) ? 0 : 1;
            resistance.delay += isLoss(score) ? score : 0;
        }
        if (task.allowance.isSpent()) {
            break;
        }
        if (resistance > strongest) {
            strongest = resistance;
            best = candidate.move;
        }
    }
    return best;
}

} // namespace quartet::duel
