#include "games/duel/ai/alpha_beta_search.h"

#include "games/duel/ai/territory.h"

#include <algorithm>

namespace quartet::duel {
namespace {

/// At equal time this beats both a shorter flood and one that runs until it stalls.
constexpr int floodSteps = 12;

Score territoryLead(const Position& position, Side side) {
    const BySide<Bitboard> territories = territoriesOf(position, floodSteps);
    return territories[side].count() - territories[other(side)].count();
}

} // namespace

Score AlphaBetaSearch::value(SearchTask& task, int depth, Score alpha, Score beta) {
    task.tracker.spend();
    MoveSet moves = task.position.safeMoves(task.side);
    const MoveSet replies = task.position.safeMoves(other(task.side));
    if (const auto result = resultIfTrapped(task.position, moves, replies)) {
        return *result;
    }
    if (depth == 0 || task.tracker.isSpent()) {
        return territoryLead(task.position, task.side);
    }
    Direction& killer = killers_.at(task.position, task.side);
    moves.tryFirst(killer);
    Score best = -unbounded;
    for (const Direction move : moves) {
        const Score score = valueOfMove(task, move, replies, depth, std::max(alpha, best), beta);
        if (score > best) {
            best = score;
            killer = score > alpha ? move : killer;
        }
        if (best >= beta) {
            break;
        }
    }
    return best;
}

Score AlphaBetaSearch::valueOfMove(SearchTask& task, Direction move, MoveSet replies, int depth,
                                   Score alpha, Score beta) {
    Direction& killer = killers_.at(task.position, other(task.side));
    replies.tryFirst(killer);
    Score worst = unbounded;
    for (const Direction reply : replies) {
        task.position.play(task.side, move, reply);
        const Score score = value(task, depth - 1, alpha, std::min(beta, worst));
        task.position.takeBack();
        if (score < worst) {
            worst = score;
            killer = score < beta ? reply : killer;
        }
        if (worst <= alpha) {
            break;
        }
    }
    return worst;
}

} // namespace quartet::duel
