#pragma once

#include "common/core/cue.h"
#include "common/platform/hardware.h"

#include <chrono>

namespace quartet::media {

struct SpeakerTimes {
    /// A paused device still wakes for every buffer, so after this much silence it is closed.
    std::chrono::milliseconds linger{2000};
    /// A sound that has waited longer for the device is dropped.
    std::chrono::milliseconds stale{300};
    /// Between attempts to open a device that is not there.
    std::chrono::milliseconds retry{10'000};
};

/// Plays cues on a device, which it uses from a thread of its own. No call here waits for that
/// thread, not even the destructor.
class Speaker {
public:
    explicit Speaker(std::unique_ptr<SoundDevice> device, SpeakerTimes times = {});
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    void play(Cue cue);
    /// From 0 to 1. At 0 the device is never opened.
    void setVolume(double volume);

private:
    class Output;

    /// Shared with the thread, which may outlive this.
    std::shared_ptr<Output> output_;
};

} // namespace quartet::media
