#pragma once

#include "common/store/store.h"
#include "tests/support/random_play.h"

namespace quartet::testing {

inline Contender builtIn(std::string level) {
    return {Contender::Kind::BuiltInBot, std::move(level)};
}

inline Contender addPlayer(Store& store, Player player) {
    player.contender.id = store.savePlayer(player).value_or(0);
    return player.contender;
}

inline Contender addProfile(Store& store, std::string name) {
    return addPlayer(store, {{Contender::Kind::Profile, std::move(name)}});
}

/// A real duel that ends as asked.
inline Record duelBetween(const Contender& blue, const Contender& red, Outcome outcome) {
    Record record;
    for (std::uint64_t seed = 0; record.standing.outcome != outcome; ++seed) {
        record = playRandomly("duel", seed, 1000);
    }
    record.setup.contenders = {blue, red};
    return record;
}

} // namespace quartet::testing
