#pragma once

#include "common/core/daily.h"
#include "common/core/player.h"
#include "games/duel/ai/opponents.h"

namespace quartet::duel {

/// Plays red in a game of the day. Its move depends on the seed and the position alone, so a way
/// to win stays one on any machine, and after a move is taken back. It needs about a millisecond.
class DailyRival final : public Player {
public:
    DailyRival(int rung, std::uint64_t seed) : rung_(rung), seed_(seed) {}

    std::optional<Action> act(const Simulation& game) override;

private:
    int rung_;
    std::uint64_t seed_;
};

/// The rung of the ladder that the day's rival comes from.
int dailyRung(Day day);
Phrase dailyTitle(Day day);

/// The first of the day's maps on which a searching bot beats the rival, and a careless one does
/// not. The moves that won are its solution. The guest plays blue.
Setup dailySetup(Day day);

} // namespace quartet::duel
