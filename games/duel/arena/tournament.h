#pragma once

#include "games/duel/arena/bot_match.h"

#include <QList>
#include <QSet>

namespace quartet::duel {

/// One game of a tournament: who has which corner, as indices into its entrants, and the map.
struct Pairing {
    BySide<int> players;
    std::uint64_t seed = 0;
    /// Its place in the order of play, from 0.
    qint64 game = 0;
};

/// Every pair meets on the same maps, and on each map once from either corner.
struct Tournament {
    static constexpr int mostGamesPerPair = 1'000'000;
    static constexpr int mostJobs = 256;

    QList<Entrant> entrants;
    RuleSet rules = RuleSet::Arena;
    int gamesPerPair = 2;
    /// Of the first map; the next ones count up from it.
    std::uint64_t seed = 0;
    /// How many games are played at once.
    int jobs = 1;
    /// Whether only the first entrant meets the others, who otherwise all meet.
    bool isGauntlet = false;
    MapChoice maps{};

    qint64 gameCount() const;
    /// All pairs play their first game before any plays its second, so stopping early is fair.
    Pairing pairing(qint64 game) const;
};

/// For when no seed is asked for. It is short enough to be typed again.
std::uint64_t randomMapSeed();

/// Outside bots know only Arena's growth.
bool needsArenaRules(const QList<Entrant>& entrants);

/// Makes every entrant ready to play, which may take a build. Throws InvalidData, in the user's
/// language, for one that cannot start or cannot play on these maps.
void prepareEntrants(Tournament& tournament, const std::stop_token& stop = {});

/// Called from the tournament's threads, one call at a time.
using GameObserver = std::function<void(const Pairing&, const PlayedMatch&)>;

/// Blocks until every game that is not among the `finished` is played, or until a stop, which drops
/// the games under way. An exception from the observer stops it too, and is passed on.
void playTournament(const Tournament& tournament, const GameObserver& observe,
                    const std::stop_token& stop = {}, const QSet<qint64>& finished = {});

} // namespace quartet::duel
