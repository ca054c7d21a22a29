#pragma once

#include "common/platform/mixer.h"
#include "common/platform/speaker.h"

#include <QSemaphore>
#include <QTest>

#include <atomic>

namespace quartet::testing {

using namespace media;
using Samples = std::vector<float>;

constexpr int patienceMs = 60'000;
constexpr int samplesPerMs = sampleRate / 1000;

inline void renderOnto(Samples& samples, Mixer& mixer, int ms) {
    const std::size_t before = samples.size();
    samples.resize(before + static_cast<std::size_t>(ms * samplesPerMs));
    mixer.render(std::span(samples).subspan(before));
}

inline Samples drain(Mixer& mixer, Samples samples = {}) {
    while (!mixer.isSilent()) {
        renderOnto(samples, mixer, 1);
    }
    return samples;
}

inline Samples samplesOf(Cue cue, double volume = 1) {
    Mixer mixer;
    mixer.setVolume(volume);
    mixer.play(cue);
    return drain(mixer);
}

inline double peakOf(std::span<const float> samples) {
    return std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); }));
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

inline bool eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, patienceMs);
}

} // namespace quartet::testing
