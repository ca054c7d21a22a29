#pragma once

#include "common/core/random.h"
#include "games/duel/ai/bot.h"

namespace quartet::duel {

/// Wanders about and keeps out of short dead ends. It gives no thought to what its rival will do.
class EasyBot final : public Bot {
public:
    explicit EasyBot(std::uint64_t seed) : random_(seed) {}

    Direction choose(const Game& game, Side side, const Budget& budget) override;

private:
    Random random_;
};

} // namespace quartet::duel
