#include "app/desktop/peripherals.h"
#include "common/core/random.h"
#include "common/media/mixer.h"
#include "common/ui/replay_controller.h"
#include "tests/support/files.h"
#include "tests/support/players.h"

#include <QSemaphore>
#include <QTest>

#include <numbers>

namespace quartet::testing {
namespace {

using namespace media;
using Samples = std::vector<float>;

constexpr int patienceMs = 60'000;
constexpr int samplesPerMs = sampleRate / 1000;

std::vector<Sound> allSounds() {
    std::vector<Sound> sounds;
    for (int index = 0; index <= static_cast<int>(Sound::Record); ++index) {
        sounds.push_back(static_cast<Sound>(index));
    }
    return sounds;
}

void renderOnto(Samples& samples, Mixer& mixer, int ms) {
    const std::size_t before = samples.size();
    samples.resize(before + static_cast<std::size_t>(ms * samplesPerMs));
    mixer.render(std::span(samples).subspan(before));
}

Samples drain(Mixer& mixer, Samples samples = {}) {
    while (!mixer.isSilent()) {
        renderOnto(samples, mixer, 1);
    }
    return samples;
}

Samples samplesOf(Cue cue, double volume = 1) {
    Mixer mixer;
    mixer.setVolume(volume);
    mixer.play(cue);
    return drain(mixer);
}

double peakOf(std::span<const float> samples) {
    return std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); }));
}

/// The strongest of the piano's keys, in semitones from middle C, by Goertzel's filter.
int keyOf(const Samples& samples) {
    constexpr std::size_t stride = 4;
    const std::size_t count = samples.size();
    const float* data = samples.data();
    std::pair strongest{0.0, 0};
    for (int key = -24; key <= 50; ++key) {
        const double hertz = 440 * std::exp2((key - 9) / 12.0);
        const double feedback = 2 * std::cos(2 * std::numbers::pi * hertz * stride / sampleRate);
        double last = 0;
        double earlier = 0;
        for (std::size_t index = 0; index < count; index += stride) {
            const double next = data[index] + feedback * last - earlier;
            earlier = last;
            last = next;
        }
        strongest =
            std::max(strongest, {last * last + earlier * earlier - feedback * last * earlier, key});
    }
    return strongest.second;
}

/// A click is a sudden bend in the wave.
double sharpestBend(const Samples& samples) {
    double sharpest = 0;
    for (std::size_t index = 2; index < samples.size(); ++index) {
        sharpest = std::max<double>(
            sharpest, std::abs(samples[index] - 2 * samples[index - 1] + samples[index - 2]));
    }
    return sharpest;
}

/// What a FakeDevice and its test share.
struct Wire {
    std::atomic<int> opened = 0;
    std::atomic<bool> isOpen = false;
    std::atomic<bool> isRunning = false;
    std::atomic<int> runs = 0;
    std::atomic<bool> isPresent = true;
    /// While it hangs, opening waits for `answer`.
    std::atomic<bool> hangs = false;
    QSemaphore answer;
    SoundDevice::Source source;

    Samples pull(int ms) const {
        Samples samples(static_cast<std::size_t>(ms * samplesPerMs));
        source(samples);
        return samples;
    }
};

class FakeDevice : public SoundDevice {
public:
    explicit FakeDevice(std::shared_ptr<Wire> wire) : wire_(std::move(wire)) {}

    bool open(Source source) override {
        wire_->source = std::move(source);
        ++wire_->opened;
        if (wire_->hangs) {
            wire_->answer.acquire();
        }
        wire_->isOpen = wire_->isPresent.load();
        return wire_->isOpen;
    }
    void setPaused(bool isPaused) override {
        wire_->runs += isPaused ? 0 : 1;
        wire_->isRunning = !isPaused;
    }
    void close() override { wire_->isOpen = false; }

private:
    std::shared_ptr<Wire> wire_;
};

bool eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, patienceMs);
}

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
    static void everySoundIsShortSoftAndItsOwn() {
        std::vector<Samples> others;
        for (const Sound sound : allSounds()) {
            const Samples samples = samplesOf({sound});
            QVERIFY(std::ssize(samples) <= sampleRate);
            QVERIFY(peakOf(samples) > 0.05);
            QVERIFY(peakOf(samples) < 0.45);
            QCOMPARE(std::ranges::count(others, samples), 0);
            others.push_back(samples);
        }
    }

    static void everySoundFadesInAndOut() {
        for (const Sound sound : allSounds()) {
            for (const int rise : {0, highestRise}) {
                const Samples samples = samplesOf({sound, rise});
                QVERIFY(peakOf(std::span(samples).first(4)) < 0.001);
                QVERIFY(peakOf(std::span(samples).last(samplesPerMs)) < 0.001);
            }
            QVERIFY(sharpestBend(samplesOf({sound})) < 0.02);
        }
    }

    static void everyTuneIsOnOneScale() {
        for (const Sound sound : allSounds()) {
            for (const int rise : {0, 1, 3}) {
                const int key = (keyOf(samplesOf({sound, rise})) + 24) % 12;
                QVERIFY2(sound == Sound::Dash || QList({0, 2, 4, 7, 9}).contains(key),
                         qPrintable(QString::number(static_cast<int>(sound))));
            }
        }
    }

    static void pitchRisesAndLevelsOff() {
        for (const Sound sound : {Sound::Eat, Sound::Feed, Sound::Place}) {
            for (int rise = 0; rise < highestRise; ++rise) {
                QVERIFY(keyOf(samplesOf({sound, rise})) < keyOf(samplesOf({sound, rise + 1})));
            }
            QCOMPARE(samplesOf({sound, INT_MAX}), samplesOf({sound, highestRise}));
            QCOMPARE(samplesOf({sound, INT_MIN}), samplesOf({sound}));
        }
    }

    static void aSoundPlaysOnUnderTheNext() {
        Mixer mixer;
        Samples mixed;
        mixer.play({Sound::Place});
        renderOnto(mixed, mixer, 100);
        mixer.play({Sound::Place, 1});
        mixed = drain(mixer, mixed);

        Samples sum = samplesOf({Sound::Place, 1});
        sum.insert(sum.begin(), std::size_t{100} * samplesPerMs, 0);
        std::ranges::transform(samplesOf({Sound::Place}), sum, sum.begin(), std::plus());
        QCOMPARE(mixed.size(), sum.size());
        std::ranges::transform(mixed, sum, sum.begin(), std::minus());
        QVERIFY(peakOf(sum) < 1e-6);
    }

    static void aCrowdNeitherClipsNorClicks() {
        Random random(1);
        const std::vector<Sound> sounds = allSounds();
        Mixer mixer;
        Samples samples;
        for (int cue = 0; cue < 200; ++cue) {
            mixer.play({sounds.at(random.next() % sounds.size())});
            renderOnto(samples, mixer, random.below(10));
        }
        samples = drain(mixer, samples);
        QVERIFY(peakOf(samples) > 0.35);
        QVERIFY(peakOf(samples) <= Mixer::ceiling);
        QVERIFY(sharpestBend(samples) < 0.02);
    }

    static void aBurstOfOneSoundIsHeardOnce() {
        Mixer mixer;
        for (int step = 0; step < 1000; ++step) {
            mixer.play({Sound::Step});
        }
        QCOMPARE(drain(mixer), samplesOf({Sound::Step}));
    }

    static void volumeScalesAndMutingFades() {
        QCOMPARE(peakOf(samplesOf({Sound::Go}, 0.5)), peakOf(samplesOf({Sound::Go})) / 4);
        QVERIFY(samplesOf({Sound::Go}, 0).empty());

        Mixer mixer;
        Samples samples;
        mixer.play({Sound::Go});
        renderOnto(samples, mixer, 21);
        mixer.setVolume(0);
        samples = drain(mixer, samples);
        QVERIFY(sharpestBend(samples) <= sharpestBend(samplesOf({Sound::Go})));
        QCOMPARE(peakOf(std::span(samples).subspan(std::size_t{42} * samplesPerMs)), 0);
    }

    static void theDeviceRunsOnlyWhileThereIsSound() {
        const auto wire = std::make_shared<Wire>();
        Speaker speaker(std::make_unique<FakeDevice>(wire), {.linger = 20ms, .stale = 1h});
        for (const int round : {1, 2}) {
            speaker.play({Sound::Eat});
            QVERIFY(eventually([&] { return wire->isRunning.load(); }));
            QCOMPARE(wire->opened, round);
            QCOMPARE(wire->pull(140), samplesOf({Sound::Eat}));
            QVERIFY(eventually([&] { return !wire->isOpen; }));
            QVERIFY(!wire->isRunning);
        }
    }

    static void nothingWaitsForAServerThatHangs() {
        const auto wire = std::make_shared<Wire>();
        wire->hangs = true;
        {
            Speaker speaker(std::make_unique<FakeDevice>(wire));
            speaker.play({Sound::Eat});
            QVERIFY(eventually([&] { return wire->opened == 1; }));
            speaker.play({Sound::Win});
            speaker.setVolume(0.5);
        }
        wire->answer.release();
        QVERIFY(eventually([&] { return wire.use_count() == 1; }));
        QCOMPARE(wire->runs, 0);
    }

    static void soundsThatWaitedForTheServerAreDropped() {
        const auto wire = std::make_shared<Wire>();
        Speaker speaker(std::make_unique<FakeDevice>(wire), {.linger = 0ms, .stale = -1ms});
        wire->hangs = true;
        speaker.play({Sound::Eat});
        QVERIFY(eventually([&] { return wire->opened == 1; }));
        wire->answer.release();
        QVERIFY(eventually([&] { return peakOf(wire->pull(1)) == 0 && !wire->isOpen; }));
        QCOMPARE(wire->runs, 0);
    }

    static void aDeviceThatComesLaterIsUsed() {
        const auto wire = std::make_shared<Wire>();
        wire->isPresent = false;
        Speaker speaker(std::make_unique<FakeDevice>(wire), {.stale = 1h, .retry = 1ms});
        QVERIFY(eventually([&] {
            speaker.play({Sound::Eat});
            wire->isPresent = wire->opened > 1;
            return wire->isRunning.load();
        }));
    }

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
        speaker.play({Sound::Record});
        const Samples wanted = samplesOf({Sound::Record});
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
        QVERIFY(eventually([&] { return peripherals.isLoaded(); }));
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
        QVERIFY(eventually([&] { return peripherals.isLoaded(); }));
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
        for (const auto& [game, result] :
             {std::pair("snake", Sound::Lose), {"sokoban", Sound::Win}}) {
            WindowRig rig;
            rig.play(game);
            Ear ear(rig);
            makeProgress(rig);
            playToEnd(rig);
            rig.waitForResult();
            const QList<Sound> heard = ear.take();
            QCOMPARE(heard.count(result), 1);
            QCOMPARE(heard.last(), Sound::Record);
        }
    }

    static void resumingAndGivingUpAreSilent() {
        for (const char* game : {"snake", "duel", "fish", "sokoban"}) {
            WindowRig rig;
            rig.play(game);
            makeProgress(rig);
            const Record saved = rig.controller().record();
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
        const Record record = rig.controller().record();
        rig.window().watch(record);
        rig.settle();
        auto& replay = *rig.window().findChild<ReplayController*>();
        Ear ear(rig);
        rig.press(Qt::Key_End);
        QCOMPARE(replay.position(), replay.length());
        rig.press(Qt::Key_Left);
        QCOMPARE(ear.take(), {});

        for (const double speed : {ReplayController::fastestHeard, 8.0}) {
            replay.seek(0);
            replay.setSpeed(speed);
            replay.play();
            while (replay.isPlaying()) {
                rig.wait(1s);
            }
            QCOMPARE(ear.take().contains(Sound::Eat), speed < 8);
        }
    }
};

} // namespace quartet::testing

QTEST_MAIN(quartet::testing::SoundTest)
#include "sound_test.moc"
