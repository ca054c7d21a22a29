#include "common/platform/mixer.h"

#include <algorithm>

namespace quartet::media {
namespace {

constexpr int samplesPerMs = sampleRate / 1000;
constexpr double gainStep = 1.0 / (20 * samplesPerMs);

} // namespace

void Mixer::play(Cue cue) {
    Voice voice{cue.sound, notesOf(cue)};
    for (const Note& note : voice.notes) {
        voice.length = std::max(voice.length, (note.startMs + note.lengthMs) * samplesPerMs);
    }
    const std::scoped_lock lock(mutex_);
    // This also bounds the voices, even if nothing renders them.
    const bool isRepeat = std::ranges::any_of(voices_, [&](const Voice& other) {
        return other.sound == cue.sound && other.position < shortestRepeatMs * samplesPerMs;
    });
    if (wantedGain_ > 0 && !isRepeat) {
        voices_.push_back(std::move(voice));
    }
}

void Mixer::setVolume(double volume) {
    const double share = std::clamp(volume, 0.0, 1.0);
    const std::scoped_lock lock(mutex_);
    wantedGain_ = share * share; // So that equal steps sound about equal.
    if (voices_.empty()) {
        gain_ = wantedGain_;
    }
}

void Mixer::clear() {
    const std::scoped_lock lock(mutex_);
    voices_.clear();
    gain_ = wantedGain_;
}

bool Mixer::isSilent() const {
    const std::scoped_lock lock(mutex_);
    return voices_.empty();
}

void Mixer::render(std::span<float> samples) {
    const std::scoped_lock lock(mutex_);
    for (float& sample : samples) {
        gain_ += std::clamp(wantedGain_ - gain_, -gainStep, gainStep);
        sample = static_cast<float>(gain_ * nextSample());
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.position >= voice.length; });
}

double Mixer::nextSample() {
    Sample sum;
    for (Voice& voice : voices_) {
        const double seconds = static_cast<double>(voice.position++) / sampleRate;
        for (const Note& note : voice.notes) {
            const Sample sample = sampleOf(note, seconds);
            sum.value += sample.value;
            sum.envelope += sample.envelope;
        }
    }
    // Turning a crowd down by its envelope keeps the shape of the wave, which clipping would not.
    return sum.value / std::max(1.0, sum.envelope / ceiling);
}

} // namespace quartet::media
