#include "common/platform/hardware.h"
#include "common/platform/synth.h"

#include <QLibrary>
#include <QScopeGuard>

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace quartet::media {
namespace {

/// SDL keeps some memory for each thread that calls it, and frees only that of its own threads.
void tidyUpWhenThisThreadEnds() {
    // MinGW frees a thread_local before it calls its destructor, which then crashes.
#if SDL_VERSION_ATLEAST(2, 0, 16) && !defined(__MINGW32__)
    thread_local const QScopeGuard tidyUp(&SDL_TLSCleanup);
#endif
}

/// The sound system is held only while the device is open, as some keep a thread polling.
class SdlSoundDevice : public SoundDevice {
public:
    bool open(Source source) override {
        tidyUpWhenThisThreadEnds();
        if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
            return false;
        }
        source_ = std::move(source);
        isFresh_ = true;
        SDL_AudioSpec wanted{};
        wanted.freq = sampleRate;
        wanted.format = AUDIO_F32SYS;
        wanted.channels = 1;
        wanted.samples = 1024;
        wanted.userdata = this;
        wanted.callback = [](void* self, Uint8* buffer, int bytes) {
            static_cast<SdlSoundDevice*>(self)->fill(
                {reinterpret_cast<float*>(buffer),
                 static_cast<std::size_t>(bytes) / sizeof(float)});
        };
        device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        if (device_ == 0) {
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        }
        return device_ != 0;
    }

    void setPaused(bool isPaused) override { SDL_PauseAudioDevice(device_, isPaused ? 1 : 0); }
    void close() override {
        SDL_CloseAudioDevice(device_);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }

private:
    /// The first buffer is silent, since a sound server may lose the start of a new stream.
    void fill(std::span<float> samples) {
        if (std::exchange(isFresh_, false)) {
            std::ranges::fill(samples, 0.0F);
        } else {
            source_(samples);
        }
    }

    Source source_;
    bool isFresh_ = true;
    SDL_AudioDeviceID device_ = 0;
};

class SdlPadReader : public PadReader {
public:
    bool open() override {
        tidyUpWhenThisThreadEnds();
        return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    }

    std::vector<PadState> read() override {
        SDL_PumpEvents(); // Under SDL 3, nothing less looks for new devices.
        SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT); // Only the states are of interest.
        followPlugging();
        std::vector<PadState> states;
        states.reserve(pads_.size());
        for (const auto& [id, pad] : pads_) {
            states.push_back(stateOf(id, pad.get()));
        }
        return states;
    }

private:
    using Pad = std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)>;

    void followPlugging() {
        std::erase_if(pads_, [](const auto& entry) {
            return SDL_GameControllerGetAttached(entry.second.get()) == SDL_FALSE;
        });
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
            if (!pads_.contains(id) && SDL_IsGameController(index) == SDL_TRUE) {
                if (Pad pad{SDL_GameControllerOpen(index), SDL_GameControllerClose}) {
                    pads_.emplace(id, std::move(pad));
                }
            }
        }
    }

    static PadState stateOf(int id, SDL_GameController* pad) {
        // In the order of PadButton.
        constexpr std::array<SDL_GameControllerButton, padButtonCount> buttons{
            SDL_CONTROLLER_BUTTON_DPAD_UP,
            SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
            SDL_CONTROLLER_BUTTON_DPAD_DOWN,
            SDL_CONTROLLER_BUTTON_DPAD_LEFT,
            SDL_CONTROLLER_BUTTON_A,
            SDL_CONTROLLER_BUTTON_B,
            SDL_CONTROLLER_BUTTON_X,
            SDL_CONTROLLER_BUTTON_Y,
            SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
            SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
            SDL_CONTROLLER_BUTTON_BACK,
            SDL_CONTROLLER_BUTTON_START};
        constexpr double fullTilt = SDL_JOYSTICK_AXIS_MAX + 1;
        PadState state{.id = id,
                       .x = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX) / fullTilt,
                       .y = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY) / fullTilt};
        for (std::size_t index = 0; index < buttons.size(); ++index) {
            state.buttons[index] = SDL_GameControllerGetButton(pad, buttons.at(index)) != 0;
        }
        return state;
    }

    std::map<SDL_JoystickID, Pad> pads_;
};

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): ALSA sets the signature.
void ignoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...) {}

/// Where SDL2 uses ALSA, that would complain at length on the terminal of having no sound card.
void hushAlsa() {
    if (const QFunctionPointer setHandler =
            QLibrary::resolve("asound", 2, "snd_lib_error_set_handler")) {
        reinterpret_cast<int (*)(decltype(&ignoreAlsaError))>(setHandler)(ignoreAlsaError);
    }
}

} // namespace

Hardware loadHardware() {
    hushAlsa();
    tidyUpWhenThisThreadEnds();
    SDL_SetMainReady();
    // By name, since older headers lack some of these.
    SDL_SetHint("SDL_NO_SIGNAL_HANDLERS", "1");
    SDL_SetHint("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"); // SDL has no window to be in front.
    SDL_SetHint("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0");
    SDL_SetHint("SDL_AUDIO_DEVICE_APP_NAME", "Quartet");
    SDL_InitSubSystem(SDL_INIT_EVENTS); // Which both parts share, from different threads.
    return {std::make_unique<SdlSoundDevice>(), std::make_unique<SdlPadReader>()};
}

} // namespace quartet::media
