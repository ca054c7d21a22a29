#pragma once

#include "common/core/random.h"
#include "games/duel/ai/game_tree.h"
#include "games/duel/ai/style.h"

namespace quartet::duel {

/// Grows a GameTree for as long as it may, and plays the best move in it.
class ExpertBot final : public Bot {
public:
    struct Manner {
        /// It stops here, if its budget has not stopped it before.
        std::optional<std::int64_t> nodes{};
        /// A move gets up to `stubbornness` more lead for suiting its style.
        Style style = Style::Plain;
        float stubbornness = 0;
        Tuning tuning{};
    };

    ExpertBot(const Manner& manner, std::uint64_t seed, Clock clock);

    Direction choose(const Game& game, Side side, const Budget& given) override;

private:
    Manner manner_;
    std::optional<GameTree> tree_;
    Random random_;
    Clock clock_;
};

} // namespace quartet::duel
