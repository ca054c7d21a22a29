#include "games/fish/ai/daily.h"
#include "games/fish/rules/retry.h"
#include "games/fish/rules/rules.h"
#include "tests/games/fish/scripted_play.h"
#include "tests/support/rounds.h"

#include <set>

using namespace quartet;
using namespace quartet::fish;
using namespace quartet::testing;
using namespace std::chrono;

namespace {

Setup setupOf(const char* mode, ReefKind reef = ReefKind::Coral, int version = 2) {
    return {onReef({"fish", mode, Difficulty::Medium}, reef), version, 1};
}

Session playedOut(const Setup& setup, Temper temper) {
    Session session(rules(), setup);
    seatScriptedPlayers(session, temper, Device::Pointer);
    session.run();
    return session;
}

} // namespace

class FishModesTest : public QObject {
    Q_OBJECT

private slots:
    static void starsAreForGettingThroughForHeartsAndForTheGoal() {
        std::set<int> counts;
        for (const Temper temper : {Temper::Greedy, Temper::Careful}) {
            int points = 0;
            bool wasHurt = false;
            const auto check = [&](const Sight& before, const Sight& after) {
                for (const Event& event : after.events) {
                    if (event.kind == Event::Kind::Starred) {
                        const int goal = before.stars.value_or(TideStars{}).goal;
                        QCOMPARE(event.count, 1 + (wasHurt ? 0 : 1) + (points >= goal ? 1 : 0));
                        QCOMPARE(after.lastStars.value_or(TideStars{}).points, points);
                        counts.insert(event.count);
                        points = 0;
                        wasHurt = false;
                    }
                    points += event.points;
                    wasHurt = wasHurt || event.kind == Event::Kind::Hurt;
                }
            };
            for (const ReefKind reef : allReefs) {
                points = 0;
                wasHurt = false;
                const Journey game = watch({{.reef = reef}, 1}, temper, check);
                QCOMPARE(std::ssize(game.logbook().finished()), game.stage().tide);
            }
        }
        QVERIFY(counts == std::set({1, 2, 3}));
    }

    static void everyTideCanBePlayedByItself() {
        for (const ReefKind reef : allReefs) {
            for (int tide = 0; tide < tidesToRaise; ++tide) {
                const Category category = tideCategory({reef, tide}, Difficulty::Easy);
                const Session session = playedOut({category, 2, 1}, Temper::Careful);
                const auto& game = session.game<Journey>();
                QCOMPARE(game.result().outcome, Outcome::Won);
                QCOMPARE(session.steps(), stepsPerTide);
                QVERIFY(game.sight().reef == reef && game.gifts().empty());
                QCOMPARE(game.logbook().finished().size(), 1);
                QCOMPARE(game.logbook().finished().front().tide, tide);
            }
        }
        QCOMPARE(tideCategory({ReefKind::Kelp, 4}, Difficulty::Easy).board, "2-5");
    }

    static void aTideOrDateThatDoesNotExistIsRefused() {
        for (const char* board : {"", "0-1", "3-1", "1-9", "1-01", "2027-02-30", "2027-1-5"}) {
            QVERIFY_THROWS_EXCEPTION(InvalidData, newSea({{"fish", tideMode, {}, board}}));
            QVERIFY_THROWS_EXCEPTION(
                InvalidData, newSea({{"fish", dailyMode, {}, board, {{dayOption, board}}}}));
        }
        QVERIFY_THROWS_EXCEPTION(
            InvalidData,
            newSea({{"fish", dailyMode, {}, "2027-01-05", {{dayOption, "2027-01-06"}}}}));
    }

    static void everyDayHasAShortGameThatCanBeWon() {
        std::set<std::uint64_t> seeds;
        std::set<std::pair<ReefKind, int>> starts;
        const int dates = rounds(150, 10);
        for (int number = 0; number < dates; ++number) {
            const year_month_day date(sys_days(2028y / January / 1) + days(number));
            const Setup setup = dailySetup(date);
            QVERIFY(dateOf(setup.category) == date);
            const Session session = playedOut(setup, Temper::Careful);
            const auto& game = session.game<Journey>();
            QCOMPARE(game.result().outcome, Outcome::Won);
            QVERIFY(game.sight().seconds > 60 && game.sight().seconds < 180);
            QVERIFY(game.gifts().size() == 1 && game.gifts().front() == dailyVoyage(date).gift);
            seeds.insert(setup.seed);
            starts.emplace(game.voyage().reef, game.voyage().firstTide);
        }
        QCOMPARE(std::ssize(seeds), dates);
        QVERIFY(isBriefRun() || starts.size() == 12);
    }

    static void aLostJourneyIsRetriedFromTheStartOfItsTide_data() {
        QTest::addColumn<Setup>("setup");
        QTest::newRow("released") << setupOf(journeyMode, ReefKind::Coral, 1);
        QTest::newRow("coral") << setupOf(journeyMode);
        QTest::newRow("together in the kelp") << setupOf(togetherMode, ReefKind::Kelp);
    }

    static void aLostJourneyIsRetriedFromTheStartOfItsTide() {
        QFETCH(const Setup, setup);
        Session session = playedOut(setup, Temper::Greedy);
        const int tide = session.game<Journey>().stage().tide;
        QVERIFY(tide > 0 && !session.simulation().result().assisted);
        for (int attempt = 0; attempt < 3; ++attempt) {
            QVERIFY(canRetry(session.replay()));
            const Replay again = retried(session.replay());
            QVERIFY(again.result().assisted && !again.result().isOver() && !canRetry(again));
            QVERIFY(session.restore(again));

            const Sight sight = session.game<Journey>().sight();
            const Stage stage = session.game<Journey>().stage();
            QVERIFY(stage.tide == tide && stage.steps <= 1);
            QCOMPARE(sight.hearts, sight.traits.hearts);
            QCOMPARE(sight.offer.has_value(), setup.rulesVersion == 2);
            seatScriptedPlayers(session, Temper::Idle, Device::Keys);
            session.run();
        }
        QVERIFY(verify(rules(), session.replay()));
    }

    static void inCalmTheBabyGrowsOnlyByFeedingAndNothingGoesWrong() {
        for (const ReefKind reef : allReefs) {
            Setup setup = setupOf(calmMode, reef);
            Journey unfed(voyageOf(setup), 1);
            for (int step = 0; step < 3 * stepsPerTide; ++step) {
                unfed.step({});
            }
            QVERIFY(unfed.sight().baby.growth == 0 && !unfed.result().isOver());

            setup.participants.resize(2);
            watch({voyageOf(setup), 1}, Temper::Greedy, [](const Sight& before, const Sight& now) {
                const bool isFed =
                    std::ranges::count(now.events, Event::Kind::Fed, &Event::kind) > 0;
                QVERIFY(isFed ? now.baby.growth > before.baby.growth
                              : now.baby.growth == before.baby.growth);
                QVERIFY(now.hazards.empty() && now.baby.hunger == 0 && now.darkness == 0);
                QVERIFY(now.parents.size() == 2 && !now.hearts && !now.offer);
            });
            const Session session = playedOut(setup, Temper::Greedy);
            QCOMPARE(session.simulation().resultOf(1).outcome, Outcome::Won);
            QCOMPARE(session.game<Journey>().sight().clams.empty(), reef == ReefKind::Coral);
        }
    }

    static void classicIsTheSameInBothVersions() {
        Session session(rules(), setupOf(classicMode, ReefKind::Coral, 1));
        seatScriptedPlayers(session, Temper::Greedy, Device::Pointer);
        while (session.steps() < stepsPerTide && session.step()) {
        }
        const Replay first = session.replay();
        Replay second = first;
        second.setup.rulesVersion = 2;
        QVERIFY(first.result().score > 0 && verify(rules(), second));
    }
};

QTEST_APPLESS_MAIN(FishModesTest)
#include "fish_modes_test.moc"
