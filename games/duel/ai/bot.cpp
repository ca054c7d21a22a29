#include "games/duel/ai/bot.h"

#include "games/duel/ai/easy_bot.h"
#include "games/duel/ai/expert_bot.h"
#include "games/duel/ai/searching_bot.h"

namespace quartet::duel {
namespace {

/// It leans to going straight, so that it does not twitch at every step.
constexpr EasyBot::Habits easyHabits{5, Style::Straight, 0.3};
constexpr SearchingBot::Strength mediumStrength{.depth = 2, .noise = 3};
constexpr SearchingBot::Strength hardStrength{.depth = 6, .noise = 1};

} // namespace

std::unique_ptr<Bot> makeBot(BotLevel level, std::uint64_t seed, Clock clock) {
    switch (level) {
    case BotLevel::Easy:
        return std::make_unique<EasyBot>(seed, easyHabits);
    case BotLevel::Medium:
        return std::make_unique<SearchingBot>(mediumStrength, seed, std::move(clock));
    case BotLevel::Hard:
        return std::make_unique<SearchingBot>(hardStrength, seed, std::move(clock));
    case BotLevel::Expert:
        break;
    }
    return std::make_unique<ExpertBot>(ExpertBot::Manner{}, seed, std::move(clock));
}

} // namespace quartet::duel
