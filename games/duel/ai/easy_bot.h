#pragma once

#include "common/core/random.h"
#include "games/duel/ai/bot.h"
#include "games/duel/ai/style.h"

namespace quartet::duel {

/// Wanders about and keeps out of short dead ends. It gives no thought to what its rival will do.
class EasyBot final : public Bot {
public:
    struct Habits {
        /// A dead end that is deeper than this many turns looks like a way out.
        int lookahead = 0;
        Style style = Style::Plain;
        /// Its liking for a move counts this much, beside a random number below 1.
        double stubbornness = 0;
    };

    EasyBot(std::uint64_t seed, Habits habits) : random_(seed), habits_(habits) {}

    Direction choose(const Game& game, Side side, const Budget& budget) override;

private:
    Random random_;
    Habits habits_;
};

} // namespace quartet::duel
