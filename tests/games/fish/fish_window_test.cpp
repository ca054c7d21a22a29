#include "app/desktop/home/game_card.h"
#include "common/ui/input/key_map.h"
#include "games/catalogue.h"
#include "games/fish/ai/scripted_player.h"
#include "games/fish/art/looks.h"
#include "games/fish/rules/classic_game.h"
#include "games/fish/rules/journey.h"
#include "games/fish/rules/rules.h"
#include "games/fish/ui/view.h"
#include "tests/support/players.h"
#include "tests/support/window_rig.h"

using namespace quartet;
using namespace quartet::fish;
using namespace quartet::testing;

namespace {

Point targetIn(WindowRig& rig) {
    return rig.get<View>().session().game<ClassicGame>().target();
}

View& open(WindowRig& rig, const char* mode) {
    rig.play("fish", [&](Category& category) { category.mode = mode; });
    return rig.get<View>();
}

Parent parentIn(WindowRig& rig, std::size_t seat = 0) {
    return rig.get<View>().sight().parents.at(seat);
}

/// An easy journey that careful players have taken this far.
Replay playedFor(int steps) {
    Session session(rules(), {{"fish", journeyMode, Difficulty::Easy}, 1, 3});
    seatScriptedPlayers(session, Temper::Careful, Device::Keys);
    while (session.steps() < steps && session.step()) {
    }
    return session.replay();
}

void resume(WindowRig& rig, const Replay& replay) {
    rig.play(replay);
    rig.wait(PlayController::countdownLength + 500ms);
}

QString captionIn(const View& view) {
    const Caption caption = view.caption().value_or(Caption{});
    return caption.title + '\n' + caption.text;
}

QImage pictureOf(Scene& scene, const Frame& frame = {}) {
    QImage picture(480, 300, QImage::Format_RGB32);
    QPainter painter(&picture);
    scene.paint(painter, picture.size(), frame);
    return picture;
}

} // namespace

class FishWindowTest : public QObject {
    Q_OBJECT

private slots:
    static void theBabyPalesThroughTwentyShades() {
        QSet<QRgb> shades;
        for (int percent = 0; percent <= 100; ++percent) {
            shades << babyLooks(percent / 100.0, 0).colour.rgb();
        }
        QCOMPARE(shades.size(), 20);
    }

    static void theMotherDeepensUntilSheCarriesSeven() {
        const auto shadeAt = [](int load) {
            return parentLooks({.position = {}, .load = load}, 0).colour;
        };
        for (int load = 1; load <= 12; ++load) {
            QCOMPARE(shadeAt(load) != shadeAt(load - 1), load <= 7);
        }
    }

    static void aClickStartsAndThePointerLeads() {
        WindowRig rig;
        rig.play("fish");
        auto& view = rig.get<View>();
        rig.pointAt(view, {50, 50});
        QCOMPARE(rig.phase(), Phase::Ready);
        QTest::mouseClick(&view, Qt::LeftButton);
        for (const QSize size : {QSize(1400, 600), QSize(800, 900)}) {
            rig.window().resize(size);
            rig.settle();
            const Point aim{static_cast<double>(size.height()) / 3, 120};
            rig.pointAt(view, view.mapFromWorld(aim).toPoint());
            rig.wait(2s);
            QVERIFY(squaredDistance(parentIn(rig).position, aim) < 9);
        }
    }

    static void keysMoveTheTargetAt450ASecond() {
        WindowRig rig;
        rig.play("fish");
        rig.hold(Qt::Key_Left);
        const Point start = targetIn(rig);
        rig.wait(400ms);
        QVERIFY(targetIn(rig) == start - Point(180, 0));

        rig.hold(Qt::Key_S);
        rig.wait(400ms);
        const double diagonal = std::sqrt(squaredDistance(targetIn(rig), start - Point(180, 0)));
        QVERIFY(diagonal > 165 && diagonal < 195);

        rig.release(Qt::Key_Left);
        rig.release(Qt::Key_S);
        const Point rest = targetIn(rig);
        rig.wait(400ms);
        QVERIFY(targetIn(rig) == rest);
    }

    static void aDialogReleasesHeldKeys() {
        WindowRig rig;
        rig.play("fish");
        rig.hold(Qt::Key_Left);
        rig.wait(100ms);
        const Point before = targetIn(rig);
        rig.press(Qt::Key_F1);
        rig.press(Qt::Key_Escape);
        rig.pointAt(rig.get<View>(), {30, 30});
        rig.press(Qt::Key_P);
        rig.wait(PlayController::countdownLength + 500ms);
        QCOMPARE(rig.phase(), Phase::Playing);
        QVERIFY(targetIn(rig) == before);
    }

    static void everyModeIsSavedResumedRecordedAndReplayed_data() {
        QTest::addColumn<Category>("category");
        for (const auto& [name, category] : rules().variants()) {
            if (category.mode == tideMode) {
                QTest::newRow(name.c_str())
                    << tideCategory({ReefKind::Coral, 0}, category.difficulty);
            } else if (rules().modeOf(category).isOffered) {
                QTest::newRow(name.c_str()) << category;
            }
        }
    }

    static void everyModeIsSavedResumedRecordedAndReplayed() {
        QFETCH(const Category, category);
        WindowRig rig;
        rig.play(Setup{category});
        makeProgress(rig);
        rig.press(Qt::Key_P);
        const Replay paused = rig.replay();
        QVERIFY(paused.result().score > 0);

        rig.reopen();
        rig.click("Continue", rig.window().findChild<GameCard*>("fish"));
        QVERIFY(rig.replay() == paused);

        rig.controller().abandon();
        const Score score = Results(rig.store()).all().at(0);
        QVERIFY(score.category == category);
        QCOMPARE(Results(rig.store()).ownBests(rules()).size(), 1);
        const Replay stored = Results(rig.store()).replayOf(score.id).value_or(Replay{});
        QVERIFY(stored == paused && verify(stored));
    }

    static void calmKeepsOneTableOfRecords() {
        WindowRig rig;
        rig.play(Setup{{"fish", calmMode, Difficulty::Hard}});
        QCOMPARE(rig.replay().setup.category.difficulty, Difficulty::Medium);
    }

    static void aLaterClickOrTheActionKeyDashes() {
        WindowRig rig;
        View& view = open(rig, journeyMode);
        QTest::mouseClick(&view, Qt::LeftButton);
        rig.wait(100ms);
        QCOMPARE(parentIn(rig).untilDash, 0);
        QTest::mouseClick(&view, Qt::LeftButton);
        rig.wait(100ms);
        QVERIFY(parentIn(rig).dashing > 0);

        rig.preferences().keys().setKeys("steer1/action", {Qt::Key_X});
        rig.wait(2500ms);
        rig.press(Qt::Key_Space);
        rig.wait(100ms);
        QCOMPARE(parentIn(rig).dashing, 0);
        rig.press(Qt::Key_X);
        rig.wait(100ms);
        QVERIFY(parentIn(rig).dashing > 0);
    }

    static void theKeysTakeOverFromThePointer() {
        WindowRig rig;
        View& view = open(rig, journeyMode);
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.mapFromWorld({800, 520}).toPoint());
        rig.wait(2s);
        QVERIFY(areWithin(parentIn(rig).position, {800, 520}, 3));
        rig.hold(Qt::Key_Left);
        rig.wait(1s);
        rig.release(Qt::Key_Left);
        rig.wait(1s);
        QVERIFY(areWithin(parentIn(rig).position, {490, 520}, 8));
    }

    static void togetherEachSetLeadsItsOwnParent() {
        WindowRig rig;
        View& view = open(rig, togetherMode);
        const Sight start = view.sight();
        rig.press(Qt::Key_Space);
        rig.wait(PlayController::countdownLength + 100ms);
        rig.hold(Qt::Key_A);
        // As a second gamepad would.
        view.pressSteering({KeySet::Second, Direction::Right}, InputDevice::pad(1), false);
        rig.wait(500ms);
        QVERIFY(parentIn(rig, 0).position.x > start.parents[0].position.x + 100);
        QVERIFY(parentIn(rig, 1).position.x < start.parents[1].position.x - 100);

        view.releaseSteering({KeySet::Second, Direction::Right});
        rig.pointAt(view, view.mapFromWorld({600, 540}).toPoint());
        rig.press(Qt::Key_Space);
        rig.wait(1500ms);
        QVERIFY(parentIn(rig, 0).untilDash == 0 && parentIn(rig, 1).untilDash > 0);
        QVERIFY(areWithin(parentIn(rig, 0).position, {600, 540}, 3));
    }

    static void togetherEachPlayersFishKeysAndFiguresAreOnOneSide() {
        WindowRig rig;
        const View& view = open(rig, togetherMode);
        QVERIFY(parentIn(rig, 1).position.x < parentIn(rig, 0).position.x);
        QVERIFY(rig.get<ParentCard>("Father Carrying: 0").geometry().right() < view.width() / 2);
        QVERIFY(rig.get<ParentCard>("Mother Carrying: 0").geometry().left() > view.width() / 2);
        const KeyHint left = view.hint().keys.first();
        QCOMPARE(left.caps.join("") + left.meaning, "WASDFather");
    }

    static void hungerIsWarnedOfSecondsBeforeItCostsAnything() {
        for (const auto& [mode, cost] :
             {std::pair(journeyMode, "you lose a heart"), {classicMode, "the game ends"}}) {
            WindowRig rig;
            const View& view = open(rig, mode);
            rig.press(Qt::Key_Space);
            for (int wait = 0; wait < 300 && !captionIn(view).contains("very hungry"); ++wait) {
                rig.wait(100ms, 100ms);
            }
            rig.wait(1500ms, 100ms);
            VERIFY_CONTAINS(captionIn(view), cost);
            QCOMPARE(rig.phase(), Phase::Playing);
            QCOMPARE(view.sight().hearts.value_or(3), 3);
        }
    }

    static void aHeartLostToHungerIsExplained() {
        WindowRig rig;
        const View& view = open(rig, journeyMode);
        rig.press(Qt::Key_Space);
        while (view.sight().hearts == 3) {
            rig.wait(100ms, 100ms);
        }
        rig.wait(500ms, 100ms);
        VERIFY_CONTAINS(captionIn(view), "You lost a heart");
    }

    static void aReplayShowsTimeAndNotSteps() {
        WindowRig rig;
        rig.window().watch(playedFor(93 * stepsPerSecond));
        rig.wait(2500ms, 100ms);
        VERIFY_CONTAINS(rig.texts(), "0:02 / 1:33");
    }

    static void theFirstTideMovesOnAsEachTaskIsDone() {
        WindowRig rig;
        View& view = open(rig, journeyMode);
        rig.press(Qt::Key_Space);
        rig.wait(2s);
        VERIFY_CONTAINS(captionIn(view), "Catch some fruit");
        makeProgress(rig);
        rig.wait(200ms);
        VERIFY_CONTAINS(captionIn(view), "Bring five at once");
    }

    static void aNewHazardIsExplainedBeforeItComes() {
        WindowRig rig;
        resume(rig, playedFor(tideSeconds * stepsPerSecond));
        VERIFY_CONTAINS(captionIn(rig.get<View>()), "Tide 2 · Morning · Jellyfish");
        QVERIFY(rig.get<View>().sight().hazards.empty());
    }

    static void aRaisedBabyEndsInAWin() {
        WindowRig rig;
        resume(rig, playedFor(stepsToRaise - 2 * stepsPerSecond));
        QVERIFY(!rig.button("Finish").isEnabled());
        rig.wait(10s, 100ms);
        VERIFY_CONTAINS(captionIn(rig.get<View>()), "Press F to finish");
        rig.press(Qt::Key_F);
        rig.waitForResult();
        VERIFY_CONTAINS(rig.texts(), "Your baby is all grown up");
        QCOMPARE(Results(rig.store()).all().at(0).result.outcome, Outcome::Won);
    }

    static void soundsRiseWithTheLoadAndCoverEveryEvent() {
        Session session(rules(), {{"fish", journeyMode, Difficulty::Medium}, 1, 1});
        View view(session);
        QSet<Sound> heard;
        connect(&view, &GameView::sounded, [&](Cue cue) {
            heard << cue.sound;
            if (cue.sound == Sound::Eat && view.sight().events.size() == 1) {
                QCOMPARE(cue.rise, view.sight().parents.front().load - 1);
            }
        });
        seatScriptedPlayers(session, Temper::Careful, Device::Keys);
        session.run([&] { view.stepped(); });
        using enum Sound;
        QVERIFY(heard.contains({Eat, Bonus, Bank, Grow, Dash, Warning, Hurt, Crash}));
    }

    static void withReducedMotionTheSceneryHoldsStill() {
        const Journey game({.isCalm = true}, 1);
        Sight sight = game.sight();
        Scene scene(game.reef(), sight);
        const QImage still = pictureOf(scene, {.reducedMotion = true});
        const QImage moving = pictureOf(scene);
        sight.seconds += 1;
        scene.rewind(sight);
        QCOMPARE(pictureOf(scene, {.reducedMotion = true}), still);
        QVERIFY(pictureOf(scene) != moving);
    }

    static void theDayDarkensAndLooksTheSameAfterASeek() {
        const Journey game({.isCalm = true}, 1);
        Sight sight = game.sight();
        Scene scene(game.reef(), sight);
        const auto pictureAt = [&](int tide, int second) {
            sight.stage = Stage{.tide = tide, .steps = second * stepsPerSecond};
            scene.rewind(sight);
            return pictureOf(scene);
        };
        const QImage changing = pictureAt(3, 2);
        QList<int> lightness;
        QSet<QRgb> colours;
        for (int tide = 0; tide < tidesToRaise; ++tide) {
            const QRgb water = pictureAt(tide, tideSeconds - 1).pixel(240, 60);
            lightness << qGray(water);
            colours << water;
        }
        QCOMPARE(colours.size(), tidesToRaise);
        QVERIFY(2 * lightness.last() < lightness.first());
        QCOMPARE(pictureAt(3, 2), changing);
    }

    static void wavesGrowAndFadeByTheirNumbers() {
        Waves waves;
        waves.start({Event::Kind::Ate, {1, 2}}, 10);
        waves.start({Event::Kind::Fed, {3, 4}}, 10);
        QCOMPARE(waves.ringsAt(10).at(0).radius, 20);

        const auto rings = waves.ringsAt(10.5);
        QCOMPARE(rings.at(0).radius, 45);
        QCOMPARE(rings.at(0).opacity, 1 - 45.0 / 50);
        QCOMPARE(rings.at(1).radius, 40);
        QCOMPARE(rings.at(1).opacity, 1 - 40.0 / 80);
        QVERIFY(rings.at(1).centre == Point(3, 4));

        QCOMPARE(waves.ringsAt(10.61).size(), 1U);
        QCOMPARE(waves.ringsAt(10.76).size(), 0U);
    }

    static void theOldestOfTwentyWavesGivesWay() {
        Waves waves;
        for (int wave = 0; wave < 21; ++wave) {
            waves.start({Event::Kind::Ate, {static_cast<double>(wave), 0}}, 0);
        }
        const auto rings = waves.ringsAt(0.1);
        QCOMPARE(rings.size(), 20U);
        QVERIFY(std::ranges::none_of(rings,
                                     [](const Waves::Ring& ring) { return ring.centre.x == 0; }));
    }

    static void aFishTurnsOverWithATimeConstantOf158Ms() {
        Swimmer swimmer({}, 1);
        for (int step = 0; step < 10; ++step) {
            swimmer.follow({}, {-100, 0});
        }
        QVERIFY(std::abs((swimmer.pose(1).facing + 1) / 2 - std::exp(-200.0 / 158)) < 1e-9);
    }

    static void aFishIsNeverUpsideDown() {
        Swimmer swimmer({}, 1);
        for (int step = 0; step < 1000; ++step) {
            swimmer.follow({}, Point{std::cos(step * 0.02), std::sin(step * 0.02)} * 200);
            QVERIFY(std::abs(swimmer.pose(0.5).pitch) < std::numbers::pi / 2);
        }
    }

    static void aFishBlinksEveryTwoToThreeAndAHalfSeconds() {
        Swimmer swimmer({}, 1);
        QList<double> openings;
        for (int step = 0; step < 3000; ++step) {
            swimmer.follow({}, {});
            if (swimmer.pose(0).blink > 0 && swimmer.pose(1).blink == 0) {
                openings << step * stepSeconds;
            }
        }
        QVERIFY(openings.size() > 15);
        for (qsizetype index = 1; index < openings.size(); ++index) {
            const double interval = openings[index] - openings[index - 1];
            QVERIFY(interval >= 2 && interval <= 3.5 + stepSeconds);
        }
    }
};

QTEST_MAIN(FishWindowTest)
#include "fish_window_test.moc"
