#include "common/platform/speaker.h"

#include "common/platform/mixer.h"

#include <condition_variable>
#include <thread>

namespace quartet::media {

class Speaker::Output {
public:
    Output(std::unique_ptr<SoundDevice> device, SpeakerTimes times)
        : device_(std::move(device)), times_(times) {}

    void play(Cue cue) {
        change([&] {
            if (mixer_.isSilent()) {
                waitingSince_ = std::chrono::steady_clock::now();
            }
            mixer_.play(cue);
        });
    }

    void setVolume(double volume) { mixer_.setVolume(volume); }

    void stop() {
        change([this] { isStopped_ = true; });
    }

    /// The thread's whole life. It never holds the lock while it calls the device.
    void run() {

        while (await([this] { return !mixer_.isSilent(); })) {
            if (device_->open([this](std::span<float> samples) { fill(samples); })) {
                dropIfStale();
                playUntilIdle();
                device_->close();
            } else {
                awaitFor(times_.retry, [] { return false; });
                mixer_.clear();
            }
        }
    }

private:
    void change(const std::function<void()>& make) {
        const std::scoped_lock lock(mutex_);
        make();
        changed_.notify_one();
    }

    /// Both are false once stopped.
    bool await(const std::function<bool()>& condition) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return isStopped_ || condition(); });
        return !isStopped_;
    }
    bool awaitFor(std::chrono::milliseconds time, const std::function<bool()>& condition) {
        std::unique_lock lock(mutex_);
        return changed_.wait_for(lock, time, [&] { return isStopped_ || condition(); }) &&
               !isStopped_;
    }

    void fill(std::span<float> samples) {
        mixer_.render(samples);
        if (mixer_.isSilent()) {
            change([] {});
        }
    }

    void dropIfStale() {
        const std::scoped_lock lock(mutex_);
        if (std::chrono::steady_clock::now() - waitingSince_ > times_.stale) {
            mixer_.clear();
        }
    }

    void playUntilIdle() {
        while (awaitFor(times_.linger, [this] { return !mixer_.isSilent(); })) {
            device_->setPaused(false);
            await([this] { return mixer_.isSilent(); });
            device_->setPaused(true);
        }
    }

    std::unique_ptr<SoundDevice> device_;
    SpeakerTimes times_;
    Mixer mixer_;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::chrono::steady_clock::time_point waitingSince_;
    bool isStopped_ = false;
};

Speaker::Speaker(std::unique_ptr<SoundDevice> device, SpeakerTimes times)
    : output_(std::make_shared<Output>(std::move(device), times)) {
    std::thread([output = output_] { output->run(); }).detach();
}

Speaker::~Speaker() {
    output_->stop();
}

void Speaker::play(Cue cue) {
    output_->play(cue);
}

void Speaker::setVolume(double volume) {
    output_->setVolume(volume);
}

} // namespace quartet::media
