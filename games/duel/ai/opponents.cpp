#include "games/duel/ai/opponents.h"

#include "games/duel/ai/easy_bot.h"
#include "games/duel/ai/expert_bot.h"
#include "games/duel/ai/searching_bot.h"

#include <algorithm>

namespace quartet::duel {
namespace {

using enum Opponent::Mind;

/// docs/dev/benchmarks.md has the matches that put them in this order.
constexpr std::array opponents{
    Opponent{"pip", "open", Wandering, 1, Style::Plain, 0},
    Opponent{"zig", "open", Wandering, 3, Style::Zigzag, 1},
    Opponent{"moss", "posts", Wandering, 5, Style::AlongWalls, 2},
    Opponent{"dash", "island", Wandering, 14, Style::Straight, 2},
    Opponent{"wisp", "ring", Counting, 1, Style::Fleeing, 8},
    Opponent{"rex", "posts", Counting, 2, Style::Chasing, 6},
    Opponent{"ivy", "lanes", Counting, 4, Style::AlongWalls, 3},
    Opponent{"fern", "rooms", Counting, 7, Style::Central, 2},
    Opponent{"hex", "maze", Expert, 500, Style::Chasing, 5},
    Opponent{"sage", "ring", Expert, 0, Style::Plain, 0},
};

} // namespace

std::unique_ptr<Bot> Opponent::makeBot(std::uint64_t seed, Clock clock) const {
    using Strength = SearchingBot::Strength;
    if (mind == Wandering) {
        return std::make_unique<EasyBot>(
            seed, EasyBot::Habits{reach, style, static_cast<double>(stubbornness)});
    }
    if (mind == Counting) {
        return std::make_unique<SearchingBot>(
            Strength{.depth = reach, .noise = 1, .style = style, .stubbornness = stubbornness},
            seed, std::move(clock));
    }
    if (reach == 0) {
        return duel::makeBot(BotLevel::Expert, seed, std::move(clock));
    }
    return std::make_unique<ExpertBot>(
        ExpertBot::Manner{reach, style, static_cast<float>(stubbornness) / 100}, seed,
        std::move(clock));
}

std::span<const Opponent> ladder() {
    return opponents;
}

std::optional<int> rungOf(std::string_view id) {
    const auto rung = std::ranges::find(opponents, id, &Opponent::id) - opponents.begin();
    return rung < std::ssize(opponents) ? std::optional(static_cast<int>(rung)) : std::nullopt;
}

std::unique_ptr<Bot> makeBuiltInBot(std::string_view id, std::uint64_t seed) {
    if (const std::optional<int> rung = rungOf(id)) {
        return opponents.at(static_cast<std::size_t>(*rung)).makeBot(seed);
    }
    const std::optional<BotLevel> level = levelFromId(id);
    return level ? makeBot(*level, seed) : nullptr;
}

} // namespace quartet::duel
