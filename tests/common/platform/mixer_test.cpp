#include "common/core/random.h"
#include "tests/common/platform/listening.h"

#include <numbers>
#include <thread>

namespace quartet::testing {
namespace {

using namespace std::chrono_literals;

std::vector<Sound> allSounds() {
    std::vector<Sound> sounds;
    for (int index = 0; index <= static_cast<int>(Sound::NewBest); ++index) {
        sounds.push_back(static_cast<Sound>(index));
    }
    return sounds;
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

} // namespace

class MixerTest : public QObject {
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
        for (const Sound sound : {Sound::Eat, Sound::Bank, Sound::Goal}) {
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
        mixer.play({Sound::Goal});
        renderOnto(mixed, mixer, 100);
        mixer.play({Sound::Goal, 1});
        mixed = drain(mixer, mixed);

        Samples sum = samplesOf({Sound::Goal, 1});
        sum.insert(sum.begin(), std::size_t{100} * samplesPerMs, 0);
        std::ranges::transform(samplesOf({Sound::Goal}), sum, sum.begin(), std::plus());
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

    static void oneThreadRendersWhileAnotherPlays() {
        Mixer mixer;
        std::atomic<bool> isOver = false;
        const std::jthread player([&] {
            for (const Sound sound : allSounds()) {
                mixer.setVolume(sound == Sound::Eat ? 0.5 : 1);
                mixer.play({sound});
                std::this_thread::yield();
            }
            isOver = true;
        });
        double peak = 0;
        while (!isOver || !mixer.isSilent()) {
            Samples samples;
            renderOnto(samples, mixer, 1);
            peak = std::max(peak, peakOf(samples));
        }
        QVERIFY(peak > 0 && peak <= Mixer::ceiling);
    }
};

} // namespace quartet::testing

QTEST_GUILESS_MAIN(quartet::testing::MixerTest)
#include "mixer_test.moc"
