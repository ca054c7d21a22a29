#include "games/duel/ai/bot.h"

#include "games/duel/ai/easy_bot.h"
#include "games/duel/ai/expert_search.h"
#include "games/duel/ai/plain_search.h"
#include "games/duel/ai/searching_bot.h"

namespace quartet::duel {
namespace {

/// It leans to going straight, so that it does not twitch at every step.
constexpr EasyBot::Habits easyHabits{5, Style::Straight, 0.3};
constexpr SearchingBot::Strength mediumStrength{.depth = 2, .noise = 3};
constexpr SearchingBot::Strength hardStrength{.depth = 6, .noise = 1};
constexpr SearchingBot::Strength expertStrength{.noise = 4};
constexpr SearchingBot::Strength referenceStrength{};

template <typename Kind>
std::unique_ptr<Bot> searching(SearchingBot::Strength strength, std::uint64_t seed, Clock clock) {
    return std::make_unique<SearchingBot>(std::make_unique<Kind>(), strength, seed,
                                          std::move(clock));
}

} // namespace

std::unique_ptr<Bot> makeBot(BotLevel level, std::uint64_t seed, Clock clock) {
    switch (level) {
    case BotLevel::Easy:
        return std::make_unique<EasyBot>(seed, easyHabits);
    case BotLevel::Medium:
        return searching<PlainSearch>(mediumStrength, seed, std::move(clock));
    case BotLevel::Hard:
        return searching<PlainSearch>(hardStrength, seed, std::move(clock));
    case BotLevel::Expert:
        break;
    }
    return searching<ExpertSearch>(expertStrength, seed, std::move(clock));
}

std::unique_ptr<Bot> makeReferenceBot(std::uint64_t seed, Clock clock) {
    return searching<PlainSearch>(referenceStrength, seed, std::move(clock));
}

} // namespace quartet::duel
