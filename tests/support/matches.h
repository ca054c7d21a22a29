#pragma once

#include "common/storage/store.h"
#include "tests/support/random_play.h"

namespace quartet::testing {

inline Participant builtIn(std::string level) {
    return {Participant::Kind::BuiltInBot, std::move(level)};
}

inline Participant addPlayer(Store& store, Player player) {
    player.participant.id = store.savePlayer(player).value_or(0);
    return player.participant;
}

inline Participant addProfile(Store& store, std::string name) {
    return addPlayer(store, {{Participant::Kind::Profile, std::move(name)}});
}

/// A real duel that ends as asked.
inline Replay duelBetween(const Participant& blue, const Participant& red, Outcome outcome) {
    Replay record;
    for (std::uint64_t seed = 0; record.standing.outcome != outcome; ++seed) {
        record = playRandomly("duel", seed, 1000);
    }
    record.setup.participants = {blue, red};
    return record;
}

} // namespace quartet::testing
