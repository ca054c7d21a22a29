#pragma once

#include <bitset>
#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace quartet::media {

/// The system's sound output. Any call may block for good, if a sound server hangs.
class SoundDevice {
public:
    /// Fills a buffer with mono samples at `sampleRate`, on a thread of the device's.
    using Source = std::function<void(std::span<float>)>;

    virtual ~SoundDevice() = default;

    /// Leaves the device paused. False if there is none.
    virtual bool open(Source source) = 0;
    virtual void setPaused(bool isPaused) = 0;
    virtual void close() = 0;
};

/// The four face buttons go by their place, since makers label them differently.
enum class PadButton {
    Up,
    Right,
    Down,
    Left,
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    Back,
    Start,
};
inline constexpr std::size_t padButtonCount = 12;

struct PadState {
    /// Stays the same for as long as the pad is plugged in.
    int id = 0;
    /// By PadButton.
    std::bitset<padButtonCount> buttons{};
    /// The left stick, from -1 to 1, rightwards and downwards.
    double x = 0;
    double y = 0;
};

/// The system's gamepads. Some systems want all calls to come from the main thread.
class PadReader {
public:
    virtual ~PadReader() = default;

    /// False if the system cannot have pads. Call it once, before sound is used.
    virtual bool open() = 0;
    /// Every pad that is plugged in now.
    virtual std::vector<PadState> read() = 0;
};

struct Hardware {
    std::unique_ptr<SoundDevice> sound;
    std::unique_ptr<PadReader> pads;
};

/// Starts SDL2, on any thread. Both parts are null if it was left out of the build.
Hardware loadHardware();

} // namespace quartet::media
