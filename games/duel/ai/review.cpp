#include "games/duel/ai/review.h"

#include "games/duel/ai/game_tree.h"

#include <algorithm>

namespace quartet::duel {
namespace {

/// Only a proof is shown as a certainty.
constexpr double surestLead = 0.94;

} // namespace

Game positionAfter(const Game& match, int turns) {
    Game game(match.map(), match.rules());
    for (const BySide<Move>& moves :
         std::span(match.history()).first(static_cast<std::size_t>(turns))) {
        game.step(moves);
    }
    return game;
}

Judgement Reviewer::judge(const Game& game) const {
    std::optional<Side> winner = game.winner();
    float lead = 0;
    if (!game.result().isOver()) {
        GameTree tree(game, Side::Blue, evenHanded);
        BudgetTracker tracker(budget_, steadyTime);
        tree.grow(tracker);
        lead = tree.value();
        if (GameTree::isWon(lead) || GameTree::isLost(lead)) {
            winner = lead > 0 ? Side::Blue : Side::Red;
        }
    }
    if (winner) {
        return {winner == Side::Blue ? 1.0 : 0.0, winner};
    }
    return {(1 + std::clamp<double>(lead, -surestLead, surestLead)) / 2};
}

std::optional<BetterMove> Reviewer::betterMove(const Game& before, const BySide<Move>& played,
                                               Side side, const Judgement& after) const {
    std::optional<BetterMove> best;
    for (const Direction move : allDirections) {
        if (Move(move) == played[side] || before.obstacle(side, move)) {
            continue;
        }
        BySide<Move> moves = played;
        moves[side] = move;
        Game game = before;
        game.step(moves);
        const double gain = judge(game).chanceOf(side) - after.chanceOf(side);
        if (gain > (best ? best->gain : 0)) {
            best = {side, move, gain};
        }
    }
    return best;
}

std::vector<TurnReview>
Reviewer::review(const Game& match,
                 const std::function<void(const std::vector<TurnReview>&)>& progress) const {
    Game game = positionAfter(match, 0);
    std::vector<TurnReview> reviews{{judge(game)}};
    for (const BySide<Move>& moves : match.history()) {
        if (budget_.stop.stop_requested()) {
            break;
        }
        const Game before = game;
        game.step(moves);
        const Judgement after = judge(game);
        std::optional<BetterMove>& kept = reviews.back().better;
        for (const Side side : bothSides) {
            const auto better =
                match.winner() == side ? std::nullopt : betterMove(before, moves, side, after);
            // Any way round a proved loss is worth showing.
            const bool counts =
                better && (better->gain >= leastGain || after.forcedWinner == other(side));
            if (counts && (!kept || better->gain > kept->gain)) {
                kept = better;
            }
        }
        reviews.push_back({after});
        if (progress) {
            progress(reviews);
        }
    }
    return reviews;
}

/// A slip is passed over if the loser was later as well off again as the better move had promised.
std::optional<int> turningPoint(const std::vector<TurnReview>& reviews) {
    std::optional<int> found;
    double mostGain = 0;
    for (auto turn = std::ssize(reviews) - 2; turn >= 0; --turn) {
        const auto later = std::span(reviews).subspan(static_cast<std::size_t>(turn) + 1);
        const std::optional<BetterMove>& better = reviews[static_cast<std::size_t>(turn)].better;
        if (!better) {
            continue;
        }
        const auto chanceIn = [&](const TurnReview& review) {
            return review.judgement.chanceOf(better->side);
        };
        const double gain = chanceIn(later.front()) + better->gain -
                            chanceIn(std::ranges::max(later, {}, chanceIn));
        if (!found || gain > mostGain) {
            found = static_cast<int>(turn);
            mostGain = gain;
        }
    }
    return found;
}

std::optional<int> forcedFrom(const std::vector<TurnReview>& reviews) {
    const std::optional<Side> winner = reviews.back().judgement.forcedWinner;
    std::size_t first = reviews.size() - 1;
    while (winner && first > 0 && reviews[first - 1].judgement.forcedWinner == winner) {
        --first;
    }
    return first + 1 < reviews.size() ? std::optional(static_cast<int>(first)) : std::nullopt;
}

} // namespace quartet::duel
