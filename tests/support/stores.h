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

/// The suite's saves, and what a session in the window would do to them.
class TestSaves : public Saves {
public:
    TestSaves(Store& store, const GameRules& game)
        : Saves(store, game), store_(store), game_(game) {}

    void save(const Replay& replay) { claim(replay.setup.category).save(replay); }
    void finish(const Replay& replay) { claim(replay.setup.category).finish(replay); }
    void giveUp(const Category& category) { claim(category).giveUpFound(); }

private:
    SaveClaim claim(const Category& category) { return {store_, game_, category}; }

    Store& store_;
    GameRules game_;
};

/// As if it had been played in the window.
inline void addRatedDuel(Store& store, const Replay& replay) {
    TestSaves(store, rulesOf("duel")).finish(replay);
}

inline Rating ratingOf(Store& store, const Participant& participant) {
    return Ratings(store, rulesOf("duel")).of(participant).value_or(Rating{});
}

/// As if it had been played by command.
inline void addDuel(Store& store, const Replay& replay) {
    Results(store).add(rulesOf("duel"), replay);
}

inline Matches duelsIn(Store& store) {
    return {store, "duel"};
}

} // namespace quartet::testing
