#pragma once

#include "common/platform/synth.h"

#include <mutex>
#include <span>

namespace quartet::media {

/// Turns cues into mono samples. A sound that has begun always plays to its end. Any thread may
/// call any function.
class Mixer {
public:
    /// No sample is larger, however many sounds overlap.
    static constexpr double ceiling = 0.8;
    /// A sound that is repeated sooner than this is heard once.
    static constexpr int shortestRepeatMs = 45;

    /// Does nothing at volume 0.
    void play(Cue cue);
    /// From 0 to 1. What is sounding fades to it.
    void setVolume(double volume);
    /// Forgets all sounds; for when none of them has been heard yet.
    void clear();
    bool isSilent() const;

    void render(std::span<float> samples);

private:
    struct Voice {
        Sound sound = Sound::Eat;
        std::vector<Note> notes;
        /// Both in samples.
        int length = 0;
        int position = 0;
    };

    double nextSample();

    mutable std::mutex mutex_;
    std::vector<Voice> voices_;
    double wantedGain_ = 1;
    double gain_ = 1;
};

} // namespace quartet::media
