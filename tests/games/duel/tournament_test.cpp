#include "common/core/session.h"
#include "games/duel/arena/elo.h"
#include "games/duel/arena/tournament.h"
#include "games/duel/rules/rules.h"

#include <QTest>

#include <cmath>
#include <set>

using namespace quartet;
using namespace quartet::duel;
using namespace std::chrono_literals;

namespace {

void addGames(CrossTable& table, int player, int rival, Outcome outcome, int games) {
    for (int game = 0; game < games; ++game) {
        table.add(player, rival, outcome);
    }
}

Tournament amongLevels(int gamesPerPair) {
    Tournament tournament{.entrants = {}, .gamesPerPair = gamesPerPair, .seed = 5, .jobs = 3};
    for (const BotLevel level : allLevels) {
        tournament.entrants << builtInEntrant(level, 1ms);
    }
    return tournament;
}

} // namespace

class TournamentTest : public QObject {
    Q_OBJECT

private slots:
    static void everyPairPlaysEveryMapFromBothCorners() {
        std::set<std::tuple<int, int, std::uint64_t>> games;
        int faultyRecords = 0;
        playTournament(amongLevels(4), [&](const Pairing& pairing, const PlayedMatch& match) {
            games.emplace(pairing.players.blue, pairing.players.red, pairing.seed);
            Session again(rules(), match.replay.setup);
            const bool isWhole = again.restore(match.replay) && again.isOver() &&
                                 match.replay.setup.layout == layoutOf(again.game<Game>().map());
            faultyRecords += isWhole ? 0 : 1;
        });
        QCOMPARE(faultyRecords, 0);
        QCOMPARE(games.size(), 24U);
        for (const auto& [blue, red, seed] : games) {
            QVERIFY(blue != red && (seed == 5 || seed == 6));
        }
    }

    static void inAGauntletOnlyTheFirstMeetsTheOthers() {
        Tournament gauntlet = amongLevels(2);
        gauntlet.isGauntlet = true;
        std::set<std::pair<int, int>> meetings;
        for (qint64 game = 0; game < gauntlet.gameCount(); ++game) {
            const auto [blue, red] = gauntlet.pairing(game).players;
            meetings.emplace(blue, red);
        }
        QCOMPARE(gauntlet.gameCount(), 6);
        QVERIFY(meetings == decltype(meetings)({{0, 1}, {0, 2}, {0, 3}, {1, 0}, {2, 0}, {3, 0}}));
    }

    static void aMatchIsPlayedByThePresentRules() {
        QCOMPARE(matchSetup(RuleSet::Arena, 1, {}).rulesVersion, rules().version);
    }

    static void aStopDropsTheGamesThatAreLeft() {
        std::stop_source stop;
        int played = 0;
        const Tournament tournament = amongLevels(1'000'000);
        playTournament(
            tournament,
            [&](const Pairing&, const PlayedMatch&) {
                ++played;
                stop.request_stop();
            },
            stop.get_token());
        QVERIFY(played >= 1 && played <= tournament.jobs);
    }

    static void anObserversFailureStopsTheGamesAndIsPassedOn() {
        int played = 0;
        const auto fail = [&](const Pairing&, const PlayedMatch&) {
            ++played;
            throw std::runtime_error("no room");
        };
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, playTournament(amongLevels(1'000'000), fail));
        QCOMPARE(played, 1);
    }

    static void theCrossTableCountsFromBothSides() {
        CrossTable table(3);
        addGames(table, 0, 1, Outcome::Won, 3);
        addGames(table, 1, 0, Outcome::Drawn, 2);
        addGames(table, 0, 2, Outcome::Lost, 1);
        QCOMPARE(table.between(1, 0), (Tally{0, 2, 3}));
        QCOMPARE(table.total(0), (Tally{3, 2, 1}));
    }

    static void threePointsInFourAre191Elo() {
        CrossTable table(2);
        addGames(table, 1, 0, Outcome::Won, 700);
        addGames(table, 1, 0, Outcome::Drawn, 100);
        addGames(table, 1, 0, Outcome::Lost, 200);
        const QList<Placing> order = placings(table);
        QCOMPARE(order[0].player, 1);
        QCOMPARE(qRound(order[0].elo - order[1].elo), 191);
        QCOMPARE(order[0].elo + order[1].elo, 3000.0);
        // Half of 1.96 * 400 / ln 10 / sqrt(1000 * 0.75 * 0.25).
        QCOMPARE(qRound(order[0].margin), 12);
    }

    static void cleanSweepsAndNoGamesStayFinite() {
        for (const int games : {0, 1, 100, 100'000}) {
            CrossTable table(5);
            for (int player = 0; player < 5; ++player) {
                for (int rival = player + 1; rival < 5; ++rival) {
                    addGames(table, player, rival, Outcome::Won, games);
                }
            }
            const QList<Placing> order = placings(table);
            for (int place = 0; place < 5; ++place) {
                QCOMPARE(order[place].player, place);
                QVERIFY(std::abs(order[place].elo - 1500) < 5000);
                QVERIFY(order[place].margin > 0 && order[place].margin < 1000);
            }
        }
    }
};

QTEST_GUILESS_MAIN(TournamentTest)
#include "tournament_test.moc"
