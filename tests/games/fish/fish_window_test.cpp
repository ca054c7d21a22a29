#include "games/fish/ui/view.h"
#include "tests/support/window_rig.h"

using namespace quartet;
using namespace quartet::fish;
using namespace quartet::testing;

namespace {

Point targetIn(WindowRig& rig) {
    return rig.get<View>().game().target();
}

} // namespace

class FishWindowTest : public QObject {
    Q_OBJECT

private slots:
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
            QVERIFY(squaredDistance(view.game().mother(), aim) < 9);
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
