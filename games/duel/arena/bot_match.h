#pragma once

#include "common/core/replay.h"
#include "games/duel/arena/transcript.h"
#include "games/duel/rules/map_choice.h"

namespace quartet::duel {

/// All that decides a match between two bots.
struct Fixture {
    BySide<Entrant> entrants;
    RuleSet rules = RuleSet::Arena;
    /// Gives the map, and the built-in bots their luck.
    std::uint64_t seed = 0;
    MapChoice maps{};
};

struct PlayedMatch {
    Game game;
    Replay replay;
    Transcript transcript{};
};

/// Is told each turn's answers as they are played.
using TurnObserver = std::function<void(const BySide<Answer>&)>;

/// Blocks until the match is over; nothing comes of one that is stopped. The bots think one after
/// the other, so that a match takes one processor and neither slows its rival.
std::optional<PlayedMatch> playMatch(const Fixture& fixture, const std::stop_token& stop = {},
                                     const TurnObserver& observe = {});

} // namespace quartet::duel
