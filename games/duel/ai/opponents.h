#pragma once

#include "games/duel/ai/bot.h"
#include "games/duel/ai/style.h"

namespace quartet::duel {

/// A rung of the ladder.
struct Opponent {
    enum class Mind {
        /// Looks `reach` of its own moves ahead for dead ends, and ignores its rival.
        Wandering,
        /// Counts territory `reach` turns ahead.
        Counting,
        /// The expert's tree, with `reach` nodes a move or, for 0, as long as it may think.
        Expert,
    };

    /// Its name as a built-in bot.
    std::string_view id;
    /// Of the gallery.
    std::string_view map;
    Mind mind = Mind::Wandering;
    int reach = 0;
    Style style = Style::Plain;
    /// What its style is worth to it against its judgement, in the mind's own units.
    int stubbornness = 0;

    std::unique_ptr<Bot> makeBot(std::uint64_t seed, Clock clock = steadyTime) const;
};

/// The weakest first. The last is the expert.
std::span<const Opponent> ladder();
/// Its place there, from 0.
std::optional<int> rungOf(std::string_view id);

/// The built-in bot of that name: a level or an opponent. Null if there is none.
std::unique_ptr<Bot> makeBuiltInBot(std::string_view id, std::uint64_t seed);

} // namespace quartet::duel
