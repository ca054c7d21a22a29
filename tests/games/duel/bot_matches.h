#pragma once

#include "games/duel/ai/bot.h"

#include <ctime>
#include <functional>

namespace quartet::testing {

using BotMaker = std::function<std::unique_ptr<duel::Bot>(std::uint64_t seed)>;

/// Unlike the time of day, this gives both bots the same thinking on a busy machine.
inline Duration cpuTime() {
    const std::chrono::duration<double> seconds(static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
    return std::chrono::duration_cast<Duration>(seconds);
}

/// As the first of two bots sees it.
struct MatchResult {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    int games() const { return wins + draws + losses; }
    double shareOfPoints() const { return (wins + draws / 2.0) / games(); }
};

struct MatchPlan {
    duel::RuleSet rules = duel::RuleSet::Classic;
    /// Each map is played twice, with the corners swapped.
    int maps = 0;
    /// The maps' seeds count up from here.
    std::uint64_t firstSeed = 0;
    duel::Budget budget{};
};

inline void playOut(duel::Game& game, duel::Bot& blue, duel::Bot& red, const duel::Budget& budget) {
    while (!game.result().isOver()) {
        game.step({blue.choose(game, duel::Side::Blue, budget),
                   red.choose(game, duel::Side::Red, budget)});
    }
}

inline MatchResult playMatch(const BotMaker& first, const BotMaker& second, const MatchPlan& plan) {
    using namespace duel;
    MatchResult result;
    for (int map = 0; map < plan.maps; ++map) {
        const std::uint64_t seed = plan.firstSeed + static_cast<std::uint64_t>(map);
        for (const Side side : bothSides) {
            Game game(randomMap(wallCount(plan.rules), seed), plan.rules);
            BySide<std::unique_ptr<Bot>> bots;
            bots[side] = first(2 * seed);
            bots[other(side)] = second(2 * seed + 1);
            playOut(game, *bots.blue, *bots.red, plan.budget);
            result.wins += game.winner() == side ? 1 : 0;
            result.draws += game.winner() ? 0 : 1;
            result.losses += game.winner() == other(side) ? 1 : 0;
        }
    }
    return result;
}

} // namespace quartet::testing
