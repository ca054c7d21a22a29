#pragma once

#include "common/core/player.h"
#include "common/core/random.h"
#include "common/core/setup.h"

namespace quartet::snake {

/// Easy makes for the food, and sometimes forgets to look. Medium also keeps out of small spaces.
/// Hard never slips, keeps its distance from other heads, and is in the middle before the tide.
class PartyBot final : public Player {
public:
    PartyBot(Difficulty skill, int seat, std::uint64_t seed)
        : skill_(skill), seat_(seat),
          random_(Random(seed + static_cast<std::uint64_t>(seat) * 0x10001U).next()) {}

    std::optional<Action> act(const Simulation& simulation) override;

private:
    Difficulty skill_;
    int seat_;
    Random random_;
};

} // namespace quartet::snake
