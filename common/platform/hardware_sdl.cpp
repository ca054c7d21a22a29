// SDL2 is loaded, not linked: it brings some fifty libraries, and the first window would wait for
// them all.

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

/// The functions of SDL2 that are used.
struct Sdl {
    decltype(&SDL_SetMainReady) setMainReady = nullptr;
    decltype(&SDL_SetHint) setHint = nullptr;
    decltype(&SDL_InitSubSystem) init = nullptr;
    decltype(&SDL_QuitSubSystem) quit = nullptr;
    decltype(&SDL_OpenAudioDevice) openAudio = nullptr;
    decltype(&SDL_PauseAudioDevice) pauseAudio = nullptr;
    decltype(&SDL_CloseAudioDevice) closeAudio = nullptr;
    decltype(&SDL_FlushEvents) flushEvents = nullptr;
    decltype(&SDL_NumJoysticks) countJoysticks = nullptr;
    decltype(&SDL_JoystickGetDeviceInstanceID) idAt = nullptr;
    decltype(&SDL_IsGameController) isPad = nullptr;
    decltype(&SDL_GameControllerUpdate) updatePads = nullptr;
    decltype(&SDL_GameControllerOpen) openPad = nullptr;
    decltype(&SDL_GameControllerClose) closePad = nullptr;
    decltype(&SDL_GameControllerGetAttached) isAttached = nullptr;
    decltype(&SDL_GameControllerGetButton) button = nullptr;
    decltype(&SDL_GameControllerGetAxis) axis = nullptr;
    /// Null before SDL 2.0.16.
    QFunctionPointer freeThreadData = nullptr;

    /// SDL keeps some memory for each thread that calls it, and frees only that of its own threads.
    void tidyUpWhenThisThreadEnds() const {
        if (freeThreadData != nullptr) {
            thread_local const QScopeGuard tidyUp(freeThreadData);
        }
    }

    bool resolveIn(QLibrary& library) {
        freeThreadData = library.resolve("SDL_TLSCleanup");
        const auto find = [&]<typename Function>(Function& function, const char* name) {
            function = reinterpret_cast<Function>(library.resolve(name));
            return function != nullptr;
        };
        return find(setMainReady, "SDL_SetMainReady") && find(setHint, "SDL_SetHint") &&
               find(init, "SDL_InitSubSystem") && find(quit, "SDL_QuitSubSystem") &&
               find(openAudio, "SDL_OpenAudioDevice") && find(pauseAudio, "SDL_PauseAudioDevice") &&
               find(closeAudio, "SDL_CloseAudioDevice") && find(flushEvents, "SDL_FlushEvents") &&
               find(countJoysticks, "SDL_NumJoysticks") &&
               find(idAt, "SDL_JoystickGetDeviceInstanceID") &&
               find(isPad, "SDL_IsGameController") &&
               find(updatePads, "SDL_GameControllerUpdate") &&
               find(openPad, "SDL_GameControllerOpen") &&
               find(closePad, "SDL_GameControllerClose") &&
               find(isAttached, "SDL_GameControllerGetAttached") &&
               find(button, "SDL_GameControllerGetButton") &&
               find(axis, "SDL_GameControllerGetAxis");
    }
};

/// The sound system is held only while the device is open, as some keep a thread polling.
class SdlSoundDevice : public SoundDevice {
public:
    explicit SdlSoundDevice(const Sdl& sdl) : sdl_(sdl) {}

    bool open(Source source) override {
        sdl_.tidyUpWhenThisThreadEnds();
        if (sdl_.init(SDL_INIT_AUDIO) != 0) {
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
        device_ = sdl_.openAudio(nullptr, 0, &wanted, nullptr, 0);
        if (device_ == 0) {
            sdl_.quit(SDL_INIT_AUDIO);
        }
        return device_ != 0;
    }

    void setPaused(bool isPaused) override { sdl_.pauseAudio(device_, isPaused ? 1 : 0); }
    void close() override {
        sdl_.closeAudio(device_);
        sdl_.quit(SDL_INIT_AUDIO);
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

    Sdl sdl_;
    Source source_;
    bool isFresh_ = true;
    SDL_AudioDeviceID device_ = 0;
};

class SdlPadReader : public PadReader {
public:
    explicit SdlPadReader(const Sdl& sdl) : sdl_(sdl) {}

    bool open() override {
        sdl_.tidyUpWhenThisThreadEnds();
        return sdl_.init(SDL_INIT_GAMECONTROLLER) == 0;
    }

    std::vector<PadState> read() override {
        sdl_.updatePads();
        sdl_.flushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT); // Only the states are of interest.
        followPlugging();
        std::vector<PadState> states;
        states.reserve(pads_.size());
        for (const auto& [id, pad] : pads_) {
            states.push_back(stateOf(id, pad.get()));
        }
        return states;
    }

private:
    using Pad = std::unique_ptr<SDL_GameController, decltype(Sdl::closePad)>;

    void followPlugging() {
        std::erase_if(pads_, [this](const auto& entry) {
            return sdl_.isAttached(entry.second.get()) == SDL_FALSE;
        });
        for (int index = 0; index < sdl_.countJoysticks(); ++index) {
            const SDL_JoystickID id = sdl_.idAt(index);
            if (!pads_.contains(id) && sdl_.isPad(index) == SDL_TRUE) {
                if (Pad pad{sdl_.openPad(index), sdl_.closePad}) {
                    pads_.emplace(id, std::move(pad));
                }
            }
        }
    }

    PadState stateOf(int id, SDL_GameController* pad) const {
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
                       .x = sdl_.axis(pad, SDL_CONTROLLER_AXIS_LEFTX) / fullTilt,
                       .y = sdl_.axis(pad, SDL_CONTROLLER_AXIS_LEFTY) / fullTilt};
        for (std::size_t index = 0; index < buttons.size(); ++index) {
            state.buttons[index] = sdl_.button(pad, buttons.at(index)) != 0;
        }
        return state;
    }

    Sdl sdl_;
    std::map<SDL_JoystickID, Pad> pads_;
};

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): ALSA sets the signature.
void ignoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...) {}

/// Where SDL2 uses ALSA, that would complain at length on the terminal of having no sound card.
void hushAlsa(QLibrary& library) {
    if (const QFunctionPointer setHandler = library.resolve("snd_lib_error_set_handler")) {
        reinterpret_cast<int (*)(decltype(&ignoreAlsaError))>(setHandler)(ignoreAlsaError);
    }
}

} // namespace

Hardware loadHardware() {
    QLibrary library;
    // By name wherever the system finds it, or else where the build did.
    for (const char* file : {QUARTET_SDL_NAME, QUARTET_SDL_PATH}) {
        library.setFileName(file);
        // A thread that a sound server keeps waiting is still inside it at exit.
        library.setLoadHints(QLibrary::PreventUnloadHint);
        if (library.load()) {
            break;
        }
    }
    Sdl sdl;
    if (!library.isLoaded() || !sdl.resolveIn(library)) {
        qWarning("No sound or gamepads: %s", qPrintable(library.errorString()));
        return {};
    }
    hushAlsa(library);
    sdl.tidyUpWhenThisThreadEnds();
    sdl.setMainReady();
    // By name, since older headers lack some of these.
    sdl.setHint("SDL_NO_SIGNAL_HANDLERS", "1");
    sdl.setHint("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"); // SDL has no window to be in front.
    sdl.setHint("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0");
    sdl.setHint("SDL_AUDIO_DEVICE_APP_NAME", "Quartet");
    sdl.init(SDL_INIT_EVENTS); // Which both parts share, from different threads.
    return {std::make_unique<SdlSoundDevice>(sdl), std::make_unique<SdlPadReader>(sdl)};
}

} // namespace quartet::media
