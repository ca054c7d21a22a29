#include "games/duel/ai/bot.h"

#include "games/duel/ai/easy_bot.h"
#include "games/duel/ai/expert_search.h"
#include "games/duel/ai/plain_search.h"
#include "games/duel/ai/searching_bot.h"

namespace quartet::duel {
namespace {

constexpr SearchingBot::Temper mediumTemper{.depth = 2, .whim = 3};
constexpr SearchingBot::Temper hardTemper{.depth = 6, .whim = 1};
constexpr SearchingBot::Temper expertTemper{.whim = 4};
constexpr SearchingBot::Temper referenceTemper{};

template <typename Kind>
std::unique_ptr<Bot> searching(SearchingBot::Temper temper, std::uint64_t seed, Clock clock) {
    return std::make_unique<SearchingBot>(std::make_unique<Kind>(), temper, seed, std::move(clock));
}

} // namespace

std::unique_ptr<Bot> makeBot(BotLevel level, std::uint64_t seed, Clock clock) {
    switch (level) {
    case BotLevel::Easy:
        return std::make_unique<EasyBot>(seed);
    case BotLevel::Medium:
        return searching<PlainSearch>(mediumTemper, seed, std::move(clock));
    case BotLevel::Hard:
        return searching<PlainSearch>(hardTemper, seed, std::move(clock));
    case BotLevel::Expert:
        break;
    }
    return searching<ExpertSearch>(expertTemper, seed, std::move(clock));
}

std::unique_ptr<Bot> makeReferenceBot(std::uint64_t seed, Clock clock) {
    return searching<PlainSearch>(referenceTemper, seed, std::move(clock));
}

} // namespace quartet::duel
