#include "games/duel/ai/expert_search.h"

#include "games/duel/ai/endgame.h"
#include "games/duel/ai/evaluation.h"

#include <algorithm>
#include <limits>

namespace quartet::duel {
namespace {

constexpr int fullTurn = 4;

/// A position that is this many points outside the window loses a quarter of a turn.
constexpr Score pointsPerReduction = 150;
/// With less depth left after the turn, every move is searched in full.
constexpr int lateMoveDepth = fullTurn;

/// Nearer the leaves, the endgame solver costs more than it saves.
constexpr int solverDepth = fullTurn + 1;
/// The steps that the solver may try for one path.
constexpr int solverEffort = 200;
constexpr int solverStepsPerNode = 16;

/// Clearing a table takes time, so it is sized to the budget: at most 24 MB.
constexpr std::int64_t fewestEntries = 1 << 10;
constexpr std::int64_t mostEntries = 1 << 20;
constexpr std::int64_t entriesPerMicrosecond = 2;

/// A turn uses up less depth the fewer ways there are to play it, and a forced one none.
int costOfTurn(const MoveSet& moves, const MoveSet& replies) {
    constexpr std::array<int, 10> byPairs{0, 0, 2, 3, 4, 5, 5, 6, 6, 6};
    return byPairs[std::min(moves.size() * replies.size(), byPairs.size() - 1)];
}

/// An estimate far outside the window will seldom come back into it.
int lopsidedReduction(Score estimate, Score alpha, Score beta) {
    const Score excess = std::max({estimate - beta, alpha - estimate, 0});
    const bool seeksProof = isDecided(estimate >= beta ? beta : alpha);
    return seeksProof ? 0 : std::min(excess / pointsPerReduction, fullTurn);
}

/// The first move is usually the best, so the others start with a shallower search.
int lateMoveReduction(int depth) {
    return fullTurn + 1 + depth / 4;
}

/// Returns whether the entry now holds the result.
bool trySolver(SearchTask& task, TranspositionTable::Entry& entry) {
    entry.awaitsSolver = false;
    const EndgameResult endgame = solveEndgame(task.position, task.side, solverEffort);
    task.tracker.spend(1 + endgame.effort / solverStepsPerNode);
    if (endgame.score) {
        entry.record(*endgame.score, std::numeric_limits<std::int16_t>::max(), -unbounded,
                     unbounded);
    }
    return endgame.score.has_value();
}

} // namespace

void ExpertSearch::prepare(const Budget& budget) {
    std::int64_t entries = std::min(budget.nodes.value_or(mostEntries), mostEntries);
    if (budget.time) {
        entries = std::min(entries, entriesPerMicrosecond *
                                        std::min<std::int64_t>(budget.time->count(), mostEntries));
    }
    table_.reserve(static_cast<std::size_t>(std::max(entries, fewestEntries)));
}

Score ExpertSearch::value(SearchTask& task, int depth, Score alpha, Score beta) {
    return valueOfPosition(task, depth * fullTurn, alpha, beta);
}

ExpertSearch::Entry& ExpertSearch::entryFor(const SearchTask& task) {
    // The side matters: it is the one that has to move first.
    const std::uint64_t key = task.position.key() + static_cast<std::uint64_t>(task.side);
    Entry& slot = table_.slotFor(key);
    if (slot.key != key) {
        const Estimate estimate = evaluate(task.position, task.side);
        slot = {.key = key,
                .estimate = static_cast<std::int16_t>(estimate.score),
                .awaitsSolver = estimate.isCramped};
    }
    return slot;
}

Score ExpertSearch::valueOfPosition(SearchTask& task, int depth, Score alpha, Score beta) {
    task.tracker.spend();
    const MoveSet moves = task.position.safeMoves(task.side);
    const MoveSet replies = task.position.safeMoves(other(task.side));
    if (const auto result = resultIfTrapped(task.position, moves, replies)) {
        return *result;
    }

    Entry& known = entryFor(task);
    if (known.awaitsSolver && depth >= solverDepth && trySolver(task, known)) {
        return known.score;
    }
    if (known.settles(depth, alpha, beta)) {
        return known.score;
    }

    depth -= lopsidedReduction(known.estimate, alpha, beta);
    const int cost = costOfTurn(moves, replies);
    if ((depth <= 0 && cost > 0) || task.tracker.isSpent()) {
        return known.estimate;
    }

    // A copy, because deeper positions may take the slot.
    Entry entry = known;
    const Score score = bestOfMoves(task, entry, moves, replies, depth - cost, alpha, beta);
    if (!task.tracker.isSpent()) {
        entry.record(score, depth, alpha, beta);
        known = entry;
    }
    return score;
}

Score ExpertSearch::bestOfMoves(SearchTask& task, Entry& entry, MoveSet moves, MoveSet replies,
                                int depth, Score alpha, Score beta) {
    Direction& killer = killers_.at(task.position, task.side);
    moves.tryFirst(entry.move.directionOr(killer));
    Score best = -unbounded;
    for (const Direction move : moves) {
        const Score toBeat = std::max(alpha, best);
        const bool reduces = move != moves.front() && depth >= lateMoveDepth;
        Score score = unbounded;
        if (reduces) {
            score = worstOfReplies(task, entry, move, replies, depth - lateMoveReduction(depth),
                                   toBeat, toBeat + 1);
        }
        if (score > toBeat) {
            score = worstOfReplies(task, entry, move, replies, depth, toBeat, beta);
        }
        if (score > toBeat) {
            killer = move;
            entry.move.remember(move);
        }
        best = std::max(best, score);
        if (best >= beta) {
            break;
        }
    }
    return best;
}

Score ExpertSearch::worstOfReplies(SearchTask& task, Entry& entry, Direction move, MoveSet replies,
                                   int depth, Score alpha, Score beta) {
    Direction& killer = killers_.at(task.position, other(task.side));
    TranspositionTable::BestMove& hint = entry.replies[static_cast<std::size_t>(move)];
    replies.tryFirst(hint.directionOr(killer));
    Score worst = unbounded;
    for (const Direction reply : replies) {
        const Score toBeat = std::min(beta, worst);
        const bool reduces = reply != replies.front() && depth >= lateMoveDepth;
        task.position.play(task.side, move, reply);
        Score score = -unbounded;
        if (reduces) {
            score = valueOfPosition(task, depth - lateMoveReduction(depth), toBeat - 1, toBeat);
        }
        if (score < toBeat) {
            score = valueOfPosition(task, depth, alpha, toBeat);
        }
        task.position.takeBack();
        if (score < toBeat) {
            killer = reply;
            hint.remember(reply);
        }
        worst = std::min(worst, score);
        if (worst <= alpha) {
            break;
        }
    }
    return worst;
}

} // namespace quartet::duel
