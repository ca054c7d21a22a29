#pragma once

#include "common/core/step_clock.h"
#include "games/duel/rules/game.h"

#include <memory>
#include <stop_token>

namespace quartet::duel {

enum class BotLevel { Easy, Medium, Hard, Expert };

inline constexpr std::array allLevels{BotLevel::Easy, BotLevel::Medium, BotLevel::Hard,
                                      BotLevel::Expert};

/// The name in files and on the command line.
constexpr std::string_view levelId(BotLevel level) {
    constexpr std::array<std::string_view, 4> ids{"easy", "medium", "hard", "expert"};
    return ids.at(static_cast<std::size_t>(level));
}

constexpr std::optional<BotLevel> levelFromId(std::string_view id) {
    for (const BotLevel level : allLevels) {
        if (levelId(level) == id) {
            return level;
        }
    }
    return std::nullopt;
}

/// A search ends at whichever limit it meets first. With nodes alone it repeats exactly.
struct Budget {
    std::optional<Duration> time{};
    std::optional<std::int64_t> nodes{};
    std::stop_token stop{};
};

/// A built-in player. It may keep what it has learnt from one turn of a match to the next.
class Bot {
public:
    virtual ~Bot() = default;

    /// Always answers, also when trapped or out of budget.
    virtual Direction choose(const Game& game, Side side, const Budget& budget) = 0;
};

/// The bot measures Budget::time on `clock`.
std::unique_ptr<Bot> makeBot(BotLevel level, std::uint64_t seed, Clock clock = steadyTime);

} // namespace quartet::duel
