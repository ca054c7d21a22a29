#include "games/duel/bots/bot.h"

#include "games/duel/bots/easy_bot.h"
#include "games/duel/bots/expert_search.h"
#include "games/duel/bots/plain_search.h"
#include "games/duel/bots/searching_bot.h"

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

std::unique_ptr<Bot> makeBot(Level level, std::uint64_t seed, Clock clock) {
    switch (level) {
    case Level::Easy:
        return std::make_unique<EasyBot>(seed);
    case Level::Medium:
        return searching<PlainSearch>(mediumTemper, seed, std::move(clock));
    case Level::Hard:
        return searching<PlainSearch>(hardTemper, seed, std::move(clock));
    case Level::Expert:
        break;
    }
    return searching<ExpertSearch>(expertTemper, seed, std::move(clock));
}

std::unique_ptr<Bot> makeReferenceBot(std::uint64_t seed, Clock clock) {
    return searching<PlainSearch>(referenceTemper, seed, std::move(clock));
}

} // namespace quartet::duel
