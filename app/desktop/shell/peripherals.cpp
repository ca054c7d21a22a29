#include "app/desktop/shell/peripherals.h"

#include "app/desktop/shell/main_window.h"

#include <QEvent>

namespace quartet {

Peripherals::Peripherals(MainWindow& window, Preferences& preferences, Loader load)
    : window_(window), preferences_(preferences), load_(std::move(load)) {
    window.installEventFilter(this);
}

bool Peripherals::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Paint) {
        window_.removeEventFilter(this);
        // Queued, so that the paint has reached the screen.
        QMetaObject::invokeMethod(this, &Peripherals::startLoading, Qt::QueuedConnection);
    }
    return false;
}

void Peripherals::startLoading() {
    loading_ = std::jthread([this] {
        hardware_ = load_();
        QMetaObject::invokeMethod(this, &Peripherals::attach, Qt::QueuedConnection);
    });
}

void Peripherals::attach() {
    if (hardware_.pads && hardware_.pads->open()) {
        connect(&gamepads_.emplace(std::move(hardware_.pads), window_, preferences_.keys()),
                &Gamepads::used, &stayAwake_, &StayAwake::noteActivity);
    }
    if (hardware_.sound) {
        media::Speaker& speaker = speaker_.emplace(std::move(hardware_.sound));
        connect(&window_, &MainWindow::sounded, this, [&speaker](Cue cue) { speaker.play(cue); });
        const auto followVolume = [this, &speaker] {
            const double volume = preferences_.isMuted() ? 0 : preferences_.volume();
            speaker.setVolume(volume / Preferences::fullVolume);
        };
        connect(&preferences_, &Preferences::soundChanged, this, [&speaker, followVolume] {
            followVolume();
            speaker.play({Sound::Eat}); // So that the player hears what they have chosen.
        });
        followVolume();
    }
}

} // namespace quartet
