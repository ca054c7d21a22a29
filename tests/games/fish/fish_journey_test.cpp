#include "games/fish/rules/swimming.h"
#include "tests/games/fish/scripted_play.h"
#include "tests/support/program.h"

#include <QSet>
#include <QTest>

using namespace quartet;
using namespace quartet::fish;
using namespace quartet::testing;

namespace {

using Kind = Event::Kind;
using Phase = Hazard::Phase;

/// Shows `check` every event of that kind in a few games, of which there must be some.
template <typename Check>
void forEach(Kind kind, Temper temper, Check check) {
    int events = 0;
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        watch({{}, seed}, temper, [&](const Sight& before, const Sight& after) {
            if (after.events.size() == (kind == Kind::Grew ? 2U : 1U) &&
                after.events.back().kind == kind) {
                ++events;
                check(after.events.back(), before, after);
            }
        });
    }
    QVERIFY(events > 0);
}

Journey raised(int parents) {
    return watch({{.difficulty = Difficulty::Easy, .parents = parents}, 3}, Temper::Careful,
                 checkNothing);
}

void idleToTheEnd(Journey& game) {
    while (!game.result().isOver()) {
        game.step({});
    }
}

double distanceSwum(const Control& control, int load) {
    Parent parent{.position = {100, 300}, .load = load};
    for (int step = 0; step < stepsPerSecond; ++step) {
        swim(parent, control);
    }
    return parent.position.x - 100;
}

/// A hunter's phases, as it meets a baby that stays at `depth`.
QSet<Phase> huntAt(double depth) {
    Sight sight{.parents = {{{480, 40}}}, .baby = {{480, depth}}};
    Hazards hazards(1);
    hazards.beginTide(Tide::numbered(ReefKind::Coral, 4, Difficulty::Medium), sight);
    hazards.send(stepSeconds, sight);
    QSet<Phase> phases;
    while (!sight.hazards.empty()) {
        phases << sight.hazards.front().phase;
        hazards.move(stepSeconds, sight);
    }
    return phases;
}

Output autoplay(const QString& flags) {
    return outputOf(CLI_PROGRAM, "fish autoplay --json " + flags);
}

qsizetype winsOf(const QString& flags) {
    return std::ranges::count_if(autoplay(flags).lines(),
                                 [](const QJsonObject& game) { return game["won"].toBool(); });
}

} // namespace

class FishJourneyTest : public QObject {
    Q_OBJECT

private slots:
    static void eachHazardFirstComesAloneAndTheFirstTideHasNone() {
        QSet<HazardKind> known;
        for (const ReefKind reef : allReefs) {
            for (int tide = 0; tide < tidesToRaise; ++tide) {
                QSet<HazardKind> present;
                for (const HazardKind kind : allHazards) {
                    if (Tide::numbered(reef, tide, Difficulty::Hard).intervalOf(kind) > 0) {
                        present << kind;
                    }
                }
                QVERIFY(tide > 0 || present.isEmpty());
                const auto introduced = hazardIntroducedBy(reef, tide);
                QVERIFY(introduced ? present == QSet{*introduced} : known.contains(present));
                known += present;
            }
        }
        QCOMPARE(known.size(), 9);
    }

    static void everyHazardIsAnnouncedAndAppearsClearOfTheFish() {
        QSet<HazardKind> seen;
        const auto check = [&](const Sight& before, const Sight& after) {
            for (const Hazard& hazard : after.hazards) {
                const auto earlier = std::ranges::find(before.hazards, hazard.id, &Hazard::id);
                if (earlier == before.hazards.end()) {
                    QCOMPARE(hazard.phase, Phase::Announced);
                    QVERIFY(std::ranges::count(after.events, Kind::Threatened, &Event::kind) > 0);
                } else if (earlier->phase == Phase::Announced && hazard.isActive()) {
                    seen << hazard.kind;
                    QVERIFY(hazard.age >= 1.4);
                    QVERIFY(!Hazards::touches(hazard, after.baby.position, 2));
                    for (const Parent& parent : after.parents) {
                        QVERIFY(!areWithin(hazard.position, parent.position, 110));
                    }
                }
                QVERIFY(!hazard.isActive() || !after.stage.value_or(Stage{}).isCalm());
            }
        };
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            watch({{.reef = allReefs.at(seed % 2),
                    .difficulty = allDifficulties.at(seed % 3),
                    .parents = 2},
                   seed},
                  Temper::Careful, check);
        }
        QCOMPARE(seen.size(), 9);
    }

    static void pointerAndKeysAreEquallyFastAndALoadSlowsBoth() {
        const Control pointer{.pointer = Point{900, 300}};
        const Control keys{.keys = {1, 0}};
        QCOMPARE(distanceSwum(pointer, 0), distanceSwum(keys, 0));
        QCOMPARE(distanceSwum(pointer, 12), distanceSwum(keys, 12));
        QCOMPARE(distanceSwum(keys, 12) / distanceSwum(keys, 0), 202.0 / 310);
    }

    static void aDashIsFastAndThenMustRest() {
        const Control dash{.keys = {1, 0}, .dashes = true};
        QVERIFY(distanceSwum(dash, 0) > distanceSwum({.keys = {1, 0}}, 0) + 150);
        Parent parent;
        int dashes = 0;
        for (int step = 0; step < 7 * stepsPerSecond; ++step) {
            dashes += swim(parent, dash) ? 1 : 0;
        }
        QCOMPARE(dashes, 3);
    }

    static void aMealScoresAndNourishesByItsLoad() {
        QCOMPARE(Journey::worth({.position = {}, .load = 3}), 10 + 20 + 30);
        QCOMPARE(Journey::worth({.position = {}, .load = 12, .multiplier = 4}), 3120);
        forEach(Kind::Fed, Temper::Careful,
                [](const Event& meal, const Sight& before, const Sight& after) {
                    QCOMPARE(meal.points, Journey::worth(before.parents.front()));
                    QVERIFY(meal.load <= 12 && before.parents.front().multiplier <= 4);
                    QVERIFY(std::abs(after.baby.hunger -
                                     std::max(0.0, before.baby.hunger - 0.22 * meal.load)) < 0.01);
                    QCOMPARE(after.parents.front().load, 0);
                });
    }

    static void aStingSpillsTheLoadButCostsNoHeart() {
        forEach(Kind::Stung, Temper::Greedy,
                [](const Event& sting, const Sight& before, const Sight& after) {
                    const auto isSpilled = [&](const Fruit& fruit) {
                        return fruit.loose && fruit.position == sting.where;
                    };
                    QCOMPARE(after.parents.front().load, 0);
                    QCOMPARE(std::ranges::count_if(after.fruits, isSpilled), (sting.load + 1) / 2);
                    QCOMPARE(after.hearts, before.hearts);
                });
    }

    static void oneMistakeCostsOneHeart() {
        forEach(Kind::Hurt, Temper::Greedy,
                [](const Event& hurt, const Sight& before, const Sight& after) {
                    QCOMPARE(after.hearts, before.hearts.value_or(0) - 1);
                    QCOMPARE(after.outcome == Outcome::Lost, after.hearts == 0);
                    QVERIFY(!hurt.hazard || before.shielded <= stepSeconds);
                });
    }

    static void treatsDoTheirWork() {
        QSet<FruitKind> seen;
        forEach(Kind::Treated, Temper::Careful,
                [&](const Event& treat, const Sight& before, const Sight& after) {
                    seen << treat.fruit;
                    QCOMPARE(after.parents.front().load, before.parents.front().load);
                    QCOMPARE(after.parents.front().magnet == 8, treat.fruit == FruitKind::Magnet);
                    QCOMPARE(after.slowed == 8, treat.fruit == FruitKind::Hourglass);
                    QCOMPARE(after.hearts > before.hearts, treat.fruit == FruitKind::Heart);
                });
        QVERIFY(seen.size() >= 2);
    }

    static void theHunterAimsBeforeItStrikesAndCannotFindAHiddenBaby() {
        QVERIFY(huntAt(300).contains({Phase::Aiming, Phase::Striking}));
        QVERIFY(huntAt(hidingDepth + 10) ==
                QSet({Phase::Announced, Phase::Roaming, Phase::Leaving}));
    }

    static void aDashDrivesTheHunterOff() {
        forEach(Kind::Repelled, Temper::Careful,
                [](const Event&, const Sight&, const Sight& after) {
                    QVERIFY(after.parents.front().dashing > 0);
                    QVERIFY(std::ranges::none_of(after.hazards, [](const Hazard& hazard) {
                        return hazard.kind == HazardKind::Hunter && hazard.isActive();
                    }));
                });
    }

    static void theBabyGrowsWithEachTide() {
        forEach(Kind::Grew, Temper::Careful,
                [](const Event&, const Sight& before, const Sight& after) {
                    QCOMPARE(after.baby.growth, before.baby.growth + 1.0 / 8);
                });
    }

    static void onlyARaisedBabyLetsTheJourneyBeFinished() {
        const Controls finish{Control{.finishes = true}};
        Journey early({}, 1);
        early.step(finish);
        QVERIFY(!early.result().isOver());

        Journey game = raised(1);
        QCOMPARE(game.sight().seconds, 408);
        QCOMPARE(game.sight().baby.growth, 1);
        game.step(finish);
        QCOMPARE(game.result().outcome, Outcome::Won);
    }

    static void endlessTidesBringANewBabyAndCannotUndoTheWin() {
        Journey game = raised(2);
        while (game.stage().isEnding) {
            game.step({});
        }
        QCOMPARE(game.sight().baby.growth, 0);
        QCOMPARE(game.sight().hearts, 3);
        idleToTheEnd(game);
        QCOMPARE(game.sight().hearts, 0);
        QCOMPARE(game.result().outcome, Outcome::Won);
        QVERIFY(Tide::numbered(ReefKind::Coral, 30, Difficulty::Easy).secondsToStarve <
                Tide::numbered(ReefKind::Coral, 29, Difficulty::Easy).secondsToStarve);
    }

    static void calmHasNoHungerAndNoHazardsAndEndsWell() {
        watch({{.isCalm = true}, 1}, Temper::Greedy, [](const Sight&, const Sight& after) {
            QVERIFY(after.hazards.empty() && after.baby.hunger == 0 && !after.hearts);
        });
        Journey game({.isCalm = true}, 1);
        idleToTheEnd(game);
        QCOMPARE(game.result().outcome, Outcome::Won);
    }

    static void anActionThatIsNoMoveIsRefused() {
        Journey game({.parents = 2}, 1);
        for (const char* action :
             {"-1,0", "9", "961,0", "0,601", "ud", "u finish dash", "3,", "dash"}) {
            const std::array<Action, 2> actions{"u", action};
            QVERIFY_THROWS_EXCEPTION(InvalidData, game.apply(actions));
        }
        QCOMPARE(game.result().effort, 0);
    }

    static void aScriptedPlayerAnswersWhatItSaw200MsAgo() {
        const Sight usual = Journey({}, 1).sight();
        Sight barren = usual;
        barren.fruits.clear();
        ScriptedPlayer one(Temper::Careful, Device::Keys);
        ScriptedPlayer other = one;
        int steps = 0;
        while (steps < 100 && one.respond(usual) == other.respond(barren)) {
            ++steps;
        }
        QCOMPARE(steps * stepMilliseconds, 200);
    }

    static void theTuningHolds_data() {
        QTest::addColumn<QString>("reef");
        QTest::newRow("coral") << "";
        QTest::newRow("kelp") << "--reef 2";
    }

    static void theTuningHolds() {
        QFETCH(const QString, reef);
        const QString medium = reef + " --difficulty medium --seed 1 --games 20 --player ";
        const Output idle = autoplay(medium + "idle");
        QCOMPARE(idle.lines().size(), 20);
        for (const QJsonObject& game : idle.lines()) {
            QVERIFY(!game["won"].toBool() && game["seconds"].toDouble() <= 45);
        }
        QVERIFY(winsOf(medium + "greedy") <= 4);
        for (const char* control : {"pointer", "keys"}) {
            const qsizetype wins = winsOf(medium + "careful --control " + control);
            QVERIFY2(wins >= 10 && wins <= 18, qPrintable(QString::number(wins)));
        }
    }

    static void theKelpDeepIsLostWithoutHeedingTheWaves() {
        QVERIFY(winsOf("--reef 2 --games 20 --waves ignore") <= 4);
    }

    static void aFavouriteGiftMakesAnotherJourney() {
        QVERIFY(autoplay("--gift big-belly").out != autoplay("--gift swift-fins").out);
    }

    static void autoplayStopsAtItsLimitAndNamesAWrongFlag() {
        const Output classicGame =
            autoplay("--mode classic --difficulty easy --player greedy --seed 5 --max-seconds 30");
        QCOMPARE(classicGame.status, 0);
        QCOMPARE(classicGame.lines().at(0).keys(),
                 QStringList({"score", "seconds", "seed", "won"}));
        QCOMPARE(classicGame.lines().at(0)["seconds"], 30);
        QVERIFY(classicGame.lines().at(0)["score"].toInt() > 0);

        const Output wrong = autoplay("--player lazy");
        QCOMPARE(wrong.status, 2);
        QVERIFY(wrong.error.contains("idle, greedy or careful"));
        for (const char* flags : {"--reef 3", "--reef 0", "--reef 2 --mode classic", "--gift x"}) {
            QCOMPARE(autoplay(flags).status, 2);
        }
    }
};

QTEST_MAIN(FishJourneyTest)
#include "fish_journey_test.moc"
