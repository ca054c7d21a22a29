#include "games/duel/arena/tournament.h"

#include "common/core/invalid_data.h"
#include "games/duel/arena/prepare.h"

#include <QRandomGenerator>
#include <QThreadPool>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>

namespace quartet::duel {
namespace {

qint64 pairsAmong(qint64 players) {
    return players * (players - 1) / 2;
}

qint64 pairsIn(const Tournament& tournament) {
    const qint64 players = tournament.entrants.size();
    return tournament.isGauntlet ? std::max<qint64>(0, players - 1) : pairsAmong(players);
}

/// In the order 0-1, 0-2, 1-2, 0-3...
std::pair<int, int> roundRobinPair(int pair) {
    int second = 1;
    while (pairsAmong(second + 1) <= pair) {
        ++second;
    }
    return {static_cast<int>(pair - pairsAmong(second)), second};
}

/// A few maps are enough to show whether their shapes differ.
void checkMaps(const Entrant& entrant, const Tournament& tournament) {
    constexpr int mapsTried = 20;
    const int maps = std::min((tournament.gamesPerPair + 1) / 2, mapsTried);
    for (int map = 0; map < maps; ++map) {
        const std::uint64_t seed = tournament.seed + static_cast<std::uint64_t>(map);
        if (const auto reason =
                shapeRefusal(entrant, mapFor(tournament.maps, tournament.rules, seed).size)) {
            throw InvalidData(reason->toStdString());
        }
    }
}

} // namespace

qint64 Tournament::gameCount() const {
    return pairsIn(*this) * gamesPerPair;
}

Pairing Tournament::pairing(qint64 game) const {
    const qint64 meeting = game / pairsIn(*this);
    const auto pair = static_cast<int>(game % pairsIn(*this));
    const auto [first, second] = isGauntlet ? std::pair(0, pair + 1) : roundRobinPair(pair);
    return {meeting % 2 == 0 ? BySide<int>{first, second} : BySide<int>{second, first},
            seed + static_cast<std::uint64_t>(meeting / 2), game};
}

std::uint64_t randomMapSeed() {
    return QRandomGenerator::global()->bounded(1'000'000'000U);
}

bool needsArenaRules(const QList<Entrant>& entrants) {
    return std::ranges::any_of(entrants, &Entrant::isOutside);
}

void prepareEntrants(Tournament& tournament, const std::stop_token& stop) {
    for (Entrant& entrant : tournament.entrants) {
        checkMaps(entrant, tournament);
        if (const auto reason = prepare(entrant, stop); reason && !stop.stop_requested()) {
            throw InvalidData(Phrase("Tournaments", "%1: %2"), entrant.participant.name,
                              reason->toStdString());
        }
    }
}

void playTournament(const Tournament& tournament, const GameObserver& observe,
                    const std::stop_token& stop, const QSet<qint64>& finished) {
    const qint64 games = tournament.gameCount();
    std::atomic<qint64> nextGame = 0;
    std::stop_source ending;
    const std::stop_callback passOn(stop, [&] { ending.request_stop(); });
    std::mutex observing;
    std::exception_ptr failure;
    const auto report = [&](const Pairing& pairing, const PlayedMatch& match) {
        const std::scoped_lock lock(observing);
        try {
            if (!failure) {
                observe(pairing, match);
            }
        } catch (...) {
            failure = std::current_exception();
            ending.request_stop();
        }
    };
    const auto playGames = [&] {
        for (qint64 game = nextGame++; game < games && !ending.stop_requested();
             game = nextGame++) {
            if (finished.contains(game)) {
                continue;
            }
            const Pairing pairing = tournament.pairing(game);
            const Fixture fixture{{tournament.entrants[pairing.players.blue],
                                   tournament.entrants[pairing.players.red]},
                                  tournament.rules,
                                  pairing.seed,
                                  tournament.maps};
            if (const std::optional<PlayedMatch> match = playMatch(fixture, ending.get_token())) {
                report(pairing, *match);
            }
        }
    };
    // Not the global pool: Qt paints with that one, and would wait for the bots.
    QThreadPool pool;
    pool.setMaxThreadCount(tournament.jobs);
    for (int job = 0; job < tournament.jobs; ++job) {
        pool.start(playGames);
    }
    pool.waitForDone();
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace quartet::duel
