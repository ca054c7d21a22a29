#include "games/duel/ai/expert_bot.h"

#include <algorithm>

namespace quartet::duel {
namespace {

/// Each move gets a random bonus of up to this much, so that games differ.
constexpr double noise = 0.005;

} // namespace

ExpertBot::ExpertBot(const Manner& manner, std::uint64_t seed, Clock clock)
    : manner_(manner), random_(seed), clock_(std::move(clock)) {}

Direction ExpertBot::choose(const Game& game, Side side, const Budget& given) {
    if (game.result().isOver()) {
        return game.snake(side).heading;
    }
    Budget budget = given;
    if (const std::optional<std::int64_t> nodes = manner_.nodes) {
        budget.nodes = std::min(*nodes, given.nodes.value_or(*nodes));
    }
    BudgetTracker tracker(budget, clock_);
    if (tree_) {
        tree_->moveTo(game, side);
    } else {
        tree_.emplace(game, side, manner_.tuning);
    }
    if (const auto forced = tree_->position().forcedMove(side, game.snake(side).heading)) {
        return *forced;
    }

    tree_->grow(tracker);
    std::vector<GameTree::Choice> choices = tree_->choices(side);
    for (auto& [move, value] : choices) {
        // A bonus never outweighs a proved result.
        if (!GameTree::isWon(value) && !GameTree::isLost(value)) {
            const double bonus = random_.between(0, noise) +
                                 manner_.stubbornness * likingFor(manner_.style, game, side, move);
            value = std::min(value + static_cast<float>(bonus), 1.0F);
        }
    }
    return std::ranges::max(choices, {}, &GameTree::Choice::value).move;
}

} // namespace quartet::duel
