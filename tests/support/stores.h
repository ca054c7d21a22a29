#pragma once

#include "common/storage/matches.h"
#include "common/storage/profiles.h"
#include "common/storage/ratings.h"
#include "common/storage/results.h"
#include "common/storage/saves.h"
#include "games/duel/arena/roster.h"
#include "games/storage_catalogue.h"
#include "tests/support/random_play.h"

namespace quartet::testing {

/// Of any version.
inline Replay readReplay(const QByteArray& bytes) {
    return quartet::readReplay(bytes, suiteSchema().upgradeReplay);
}

inline Participant builtIn(std::string level) {
    return {Participant::Kind::BuiltInBot, std::move(level)};
}

inline Participant addProfile(Store& store, std::string name) {
    return Profiles(store)
        .save({Participant::Kind::Profile, std::move(name)})
        .value_or(Participant{});
}

inline Participant addBot(Store& store, const QString& name, const QString& command) {
    duel::roster::save(store, duel::roster::newBot(name, {command}));
    const QList<duel::OutsideBot> bots = duel::roster::bots(store);
    return std::ranges::find(bots, name, &duel::OutsideBot::name)->participant;
}

/// A real duel that ends as asked for blue.
inline Replay duelBetween(const Participant& blue, const Participant& red, Outcome outcome) {
    Replay replay = playRandomly("duel", 0, 1000);
    for (std::uint64_t seed = 1; replay.result().outcome != outcome; ++seed) {
        replay = playRandomly("duel", seed, 1000);
    }
    replay.setup.participants = {blue, red};
    return replay;
}

inline void addDuel(Store& store, const Replay& replay) {
    Results(store).add(rulesOf("duel"), replay);
}

inline Matches duelsIn(Store& store) {
    return {store, "duel"};
}

} // namespace quartet::testing
