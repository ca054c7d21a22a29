#include "app/desktop/shell/peripherals.h"
#include "common/ui/play/replay_controller.h"
#include "tests/common/platform/listening.h"
#include "tests/support/files.h"
#include "tests/support/players.h"

namespace quartet::testing {
namespace {

/// Notes what the window sounds.
class Ear : public QObject {
public:
    explicit Ear(WindowRig& rig) {
        connect(&rig.window(), &MainWindow::sounded, this,
                [this](Cue cue) { heard_ << cue.sound; });
    }
    QList<Sound> take() { return std::exchange(heard_, {}); }

private:
    QList<Sound> heard_;
};

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    /// Through the real window and SDL2, whose "disk" driver writes what it would play.
    static void aWholeSoundReachesTheOutput() {
#ifndef QUARTET_HAS_SDL
        QSKIP("This build has no SDL2.");
#endif
        const QTemporaryDir folder;
        const QString capture = folder.filePath("capture.raw");
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", QFile::encodeName(capture));
        Speaker speaker(loadHardware().sound, {.linger = 50ms, .stale = 1h});
        speaker.play({Sound::NewBest});
        const Samples wanted = samplesOf({Sound::NewBest});
        const QByteArray bytes(reinterpret_cast<const char*>(wanted.data()),
                               static_cast<qsizetype>(std::span(wanted).size_bytes()));
        QVERIFY(eventually(
            [&] { return QFile::exists(capture) && contentsOf(capture).contains(bytes); }));
    }

    static void theWindowIsHeardOnceItHasPainted() {
        WindowRig rig;
        rig.window().hide();
        const auto wire = std::make_shared<Wire>();
        std::atomic<QThread*> loadedOn = nullptr;
        const Peripherals peripherals(rig.window(), rig.preferences(), [&] {
            loadedOn = QThread::currentThread();
            return Hardware{std::make_unique<FakeDevice>(wire), nullptr};
        });
        rig.settle();
        QVERIFY(loadedOn == nullptr);
        rig.window().show();
        QVERIFY(eventually([&] { return loadedOn != nullptr; }));
        QVERIFY(loadedOn != QThread::currentThread());
        QVERIFY(eventually([&] {
            rig.window().hear({Sound::Eat});
            return wire->isRunning.load();
        }));
        QVERIFY(peakOf(wire->pull(100)) > 0);
    }

    static void volumeAndMuteApplyAtOnce() {
        WindowRig rig;
        rig.preferences().setVolume(50);
        const auto wire = std::make_shared<Wire>();
        const Peripherals peripherals(rig.window(), rig.preferences(), [&] {
            return Hardware{std::make_unique<FakeDevice>(wire), nullptr};
        });
        rig.window().update();
        QVERIFY(eventually([&] {
            rig.window().hear({Sound::Eat});
            return wire->isRunning.load();
        }));
        const auto hear = [&] {
            rig.window().hear({Sound::Eat});
            return wire->pull(140);
        };
        QCOMPARE(hear(), samplesOf({Sound::Eat}, 0.5));
        rig.press(Qt::Key_M, Qt::ControlModifier);
        QCOMPARE(peakOf(hear()), 0);
        rig.press(Qt::Key_M, Qt::ControlModifier);
        QCOMPARE(wire->pull(140), samplesOf({Sound::Eat}, 0.5)); // A sample of the volume.
    }

    static void theCountdownBeatsThreeTimes() {
        WindowRig rig;
        rig.play("snake");
        rig.press(Qt::Key_Space);
        rig.press(Qt::Key_P);
        Ear ear(rig);
        rig.press(Qt::Key_P);
        for (int beat = 0; beat < 3; ++beat) {
            rig.wait(PlayController::countdownBeat - 10ms);
            QCOMPARE(ear.take(), QList{Sound::Count});
            rig.wait(10ms);
        }
        QCOMPARE(ear.take(), QList{Sound::Go});
    }

    static void aResultSoundsAndThenItsRecord() {
        for (const auto& [game, result, worse] :
             {std::tuple("snake", Sound::Lose, Result{Outcome::Lost, 1, 9000}),
              {"sokoban", Sound::Win, {Outcome::Won, 900, 900}}}) {
            WindowRig rig;
            rig.play(game);
            const Setup setup = rig.replay().setup;
            Results(rig.store()).add(rulesOf(game), {setup, {Track()}, {worse}});
            rig.play(setup);
            Ear ear(rig);
            makeProgress(rig);
            playToEnd(rig);
            rig.waitForResult();
            const QList<Sound> heard = ear.take();
            QCOMPARE(heard.count(result), 1);
            QCOMPARE(heard.last(), Sound::NewBest);
        }
    }

    static void resumingAndGivingUpAreSilent() {
        for (const char* game : {"snake", "duel", "fish", "sokoban"}) {
            WindowRig rig;
            rig.play(game);
            makeProgress(rig);
            const Replay saved = rig.replay();
            Ear ear(rig);
            rig.play(saved);
            rig.controller().abandon();
            QList<Sound> heard = ear.take();
            heard.removeOne(Sound::Count);
            QCOMPARE(heard, {});
        }
    }

    static void aReplayIsHeardUnlessItSeeksOrRaces() {
        WindowRig rig;
        rig.play("snake");
        makeProgress(rig);
        playToEnd(rig);
        const Replay replay = rig.replay();
        rig.window().watch(replay);
        rig.settle();
        auto& viewer = *rig.window().findChild<ReplayController*>();
        Ear ear(rig);
        rig.press(Qt::Key_End);
        QCOMPARE(viewer.position(), viewer.length());
        rig.press(Qt::Key_Left);
        QCOMPARE(ear.take(), {});

        for (const double speed : {ReplayController::fastestHeard, 8.0}) {
            viewer.seek(0);
            viewer.setSpeed(speed);
            viewer.play();
            while (viewer.isPlaying()) {
                rig.wait(1s);
            }
            QCOMPARE(ear.take().contains(Sound::Eat), speed < 8);
        }
    }
};

} // namespace quartet::testing

QTEST_MAIN(quartet::testing::SoundTest)
#include "sound_test.moc"
