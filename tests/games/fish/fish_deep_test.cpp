#include "games/fish/rules/deep_creatures.h"
#include "games/fish/rules/swimming.h"
#include "tests/games/fish/scripted_play.h"

using namespace quartet;
using namespace quartet::fish;
using namespace quartet::testing;

namespace {

using Kind = Event::Kind;
using Phase = Hazard::Phase;

constexpr Voyage kelp{.reef = ReefKind::Kelp};

/// The Kelp Deep by itself, with a family that stays in a corner.
struct Tank {
    explicit Tank(int tide = 0) {
        sight.parents.push_back({{900, 40}});
        deep.beginTide(kelp.tideNumbered(tide), sight);
    }

    void add(HazardKind kind, Point place) {
        sight.hazards.push_back(
            {.kind = kind, .position = place, .phase = Phase::Roaming, .home = place});
    }

    /// Returns the events of that time, after `cause`.
    std::vector<Event> run(double seconds, std::optional<Event> cause = {}) {
        std::vector<Event> events;
        for (int step = 0; step < seconds * stepsPerSecond; ++step) {
            sight.events.assign(step == 0 && cause ? 1 : 0, cause.value_or(Event{}));
            sight.seconds += stepSeconds;
            reef.step(sight.seconds);
            hazards.move(stepSeconds, sight);
            deep.step(stepSeconds, sight, reef);
            events.insert(events.end(), sight.events.begin(), sight.events.end());
        }
        return events;
    }

    Sight sight{.baby = {{920, 40}}, .reef = ReefKind::Kelp};
    Reef reef{reefTuningOf(ReefKind::Kelp), 1};
    Hazards hazards{1};
    Deep deep{1};
};

Event bite(Point where) {
    return {Kind::Ate, where};
}

Event meal(Point where, int load) {
    return {Kind::Fed, where, 0, load};
}

qsizetype countOf(Kind kind, const std::vector<Event>& events) {
    return std::ranges::count(events, kind, &Event::kind);
}

} // namespace

class FishDeepTest : public QObject {
    Q_OBJECT

private slots:
    static void budsStayClosedWithoutWavesButSomeFruitAlwaysRipens() {
        Tank tank;
        tank.run(120);
        const std::vector<Fruit>& fruits = tank.reef.fruits();
        const auto closed = std::ranges::count(fruits, true, &Fruit::closed);
        QVERIFY(closed >= 20 && closed < std::ssize(fruits));
        QVERIFY(std::ranges::none_of(fruits, [](const Fruit& f) { return f.closed && f.ripe; }));
    }

    static void aWaveOpensTheBudsInItsReachWhichGrowsWithTheMeal() {
        constexpr Point middle{480, 320};
        QVERIFY(countOf(Kind::Opened, Tank().run(2, meal(middle, 1))) <
                countOf(Kind::Opened, Tank().run(2, meal(middle, 12))));

        Tank tank;
        int chain = 0;
        for (const Event& event : tank.run(1.2, meal(middle, 12))) {
            if (event.kind == Kind::Opened) {
                QCOMPARE(event.count, ++chain);
                QVERIFY(areWithin(event.where, middle, Deep::mealReach(12) + 9));
                QVERIFY(chain % Deep::budsPerStar != 0 || event.fruit == FruitKind::Blue);
            }
        }
        QVERIFY(chain >= Deep::budsPerStar);
        QCOMPARE(tank.sight.chain, chain);
        tank.run(3);
        QVERIFY(tank.sight.chain == 0 && tank.sight.waves.empty());
    }

    static void aDashSendsOneWaveFromWhereItEndsAndOnlyInTheKelp() {
        for (const ReefKind reef : allReefs) {
            Journey game({.reef = reef}, 1);
            game.step({Control{.keys = {1, 0}, .dashes = true}});
            for (int step = 0; step < 20; ++step) {
                game.step({});
            }
            const std::vector<Wave> waves = game.sight().waves;
            QCOMPARE(std::ssize(waves), reef == ReefKind::Kelp ? 1 : 0);
            QVERIFY(waves.empty() || waves.front().centre.x > 700);
        }
    }

    static void aWavePushesAMoonJellyAway() {
        Tank tank;
        tank.add(HazardKind::MoonJelly, {800, 40});
        tank.run(1, bite({850, 40}));
        QVERIFY(tank.sight.hazards.front().position.x < 720);
    }

    static void aWokenClamGivesOnePearlAndThenRests() {
        Tank tank(2);
        const Point clam = tank.sight.clams.at(1).position;
        QCOMPARE(countOf(Kind::Woke, tank.run(1, bite(clam - Point{0, 150}))), 0);
        QCOMPARE(countOf(Kind::Woke, tank.run(1, bite(clam))), 1);
        QCOMPARE(std::ranges::count(tank.reef.fruits(), FruitKind::Pearl, &Fruit::kind), 1);
        QCOMPARE(countOf(Kind::Woke, tank.run(Clam::openSeconds, bite(clam))), 0);
        QCOMPARE(countOf(Kind::Woke, tank.run(1, bite(clam))), 1);
    }

    static void aCrabStealsUntilAWaveKnocksItOffWithItsLoot() {
        Tank tank;
        tank.add(HazardKind::Crab, {480, 550});
        QVERIFY(countOf(Kind::Snipped, tank.run(10)) > 0);
        const Hazard crab = tank.sight.hazards.front();
        QVERIFY(crab.loot > 0 && crab.position.y < 500);
        QCOMPARE(countOf(Kind::Repelled, tank.run(0.1, bite(crab.position))), 1);
        QCOMPARE(std::ranges::count(tank.reef.fruits(), true, &Fruit::loose), crab.loot);
        QVERIFY(!tank.sight.hazards.front().isActive());
    }

    static void theMorayWarnsAndThenLungesAtWhereTheWaveBegan() {
        constexpr Point origin{300, 350};
        Tank tank;
        tank.add(HazardKind::Moray, {50, 300});
        const Hazard& moray = tank.sight.hazards.front();
        QCOMPARE(countOf(Kind::Threatened, tank.run(2, bite(origin))), 0);
        QCOMPARE(countOf(Kind::Threatened, tank.run(1.4, meal(origin, 8))), 1);
        QVERIFY(moray.phase == Phase::Aiming && harmOf(moray) == Harm::None);
        tank.run(0.6);
        QVERIFY(harmOf(moray) == Harm::Bite && Hazards::touches(moray, origin));
        QVERIFY(!Hazards::touches(moray, origin - Point{0, 60}));
        tank.run(2);
        QVERIFY(moray.position == moray.home && harmOf(moray) == Harm::None);
    }

    static void inkHidesAndSlowsUntilAWaveClearsIt() {
        constexpr Point place{400, 300};
        Tank tank;
        tank.add(HazardKind::Squid, place);
        QCOMPARE(countOf(Kind::Inked, tank.run(3)), 1);
        QVERIFY(!isVisible(tank.sight, place) && Water::at(place, tank.sight).ease < 0.5);
        tank.run(0.2, bite(place));
        QVERIFY(isVisible(tank.sight, place) && Water::at(place, tank.sight).ease == 1);
    }

    static void theDarkIsLitByTheFishAndForAWhileByWaves() {
        constexpr Point far{300, 300};
        Tank tank(6);
        tank.add(HazardKind::MoonJelly, {100, 500});
        tank.run(4);
        QVERIFY(!isVisible(tank.sight, far) && isVisible(tank.sight, Point{850, 80}));
        QVERIFY(isVisible(tank.sight, tank.sight.hazards.front()));
        tank.run(1, meal({500, 300}, 8));
        QVERIFY(isVisible(tank.sight, far));
        tank.run(2);
        QVERIFY(!isVisible(tank.sight, far));
    }

    static void aScriptedPlayerCannotSeeInTheDark() {
        Sight lit = Journey(kelp, 1).sight();
        lit.fruits = {{.position = {100, 200}, .ripe = true}};
        const auto answerTo = [](const Sight& sight) {
            ScriptedPlayer player(Temper::Greedy, Device::Keys);
            for (std::size_t step = 0; step < ScriptedPlayer::reactionSteps; ++step) {
                player.respond(sight);
            }
            return player.respond(sight).keys;
        };
        Sight dark = lit;
        dark.darkness = 1;
        QVERIFY(answerTo(lit).x < 0 && answerTo(dark) == Point{});
    }

    static void aJourneyMeetsAllOfTheDeep() {
        const Journey game = watch({{.reef = ReefKind::Kelp, .difficulty = Difficulty::Easy}, 1},
                                   Temper::Careful, [](const Sight&, const Sight& after) {
                                       for (const Event& event : after.events) {
                                           QVERIFY(event.fruit != FruitKind::Pearl ||
                                                   event.points == Journey::pointsPerPearl);
                                       }
                                   });
        const Tally& tally = game.logbook().tally();
        QVERIFY(tally.pearls > 0 && tally.longestChain > 8);
        QVERIFY(tally.sharksRepelled == 0 && tally.largestMeal >= 8);
    }
};

QTEST_APPLESS_MAIN(FishDeepTest)
#include "fish_deep_test.moc"
