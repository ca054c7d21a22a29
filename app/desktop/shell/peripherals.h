#pragma once

#include "app/desktop/shell/gamepads.h"
#include "app/desktop/shell/stay_awake.h"
#include "common/platform/speaker.h"

#include <QObject>

#include <optional>
#include <thread>

namespace quartet {

class MainWindow;
class Preferences;

/// Gives the window sound and gamepads, and keeps the screen on. The first two are loaded after its
/// first paint, on another thread, so that it appears as fast as without them.
class Peripherals : public QObject {
public:
    using Loader = std::function<media::Hardware()>;

    /// The window and the preferences outlive this.
    Peripherals(MainWindow& window, Preferences& preferences, Loader load = media::loadHardware);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void startLoading();
    void attach();

    MainWindow& window_;
    Preferences& preferences_;
    Loader load_;
    /// The loading thread's until attach().
    media::Hardware hardware_;
    StayAwake stayAwake_;
    std::optional<Gamepads> gamepads_;
    std::optional<media::Speaker> speaker_;
    std::jthread loading_;
};

} // namespace quartet
