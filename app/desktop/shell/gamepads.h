#pragma once

#include "common/platform/pad_tracker.h"

#include <QTimer>

class QMainWindow;

namespace quartet {

class GameView;
class KeyMap;

/// Polls the pads, and lets them play the game or work the controls that have the focus.
class Gamepads : public QObject {
public:
    /// How often it looks for a first pad.
    static constexpr std::chrono::milliseconds searchInterval{1000};

    /// The reader is open. The window and the keys outlive this.
    Gamepads(std::unique_ptr<media::PadReader> reader, QMainWindow& window, const KeyMap& keys);

private:
    void followActivity(Qt::ApplicationState state);
    void schedule();
    void poll();
    void handle(const media::PadEvent& event);
    void play(GameView& view, const media::PadEvent& event);
    void browse(const media::PadEvent& event);
    void goBack();

    std::unique_ptr<media::PadReader> reader_;
    QMainWindow& window_;
    const KeyMap& keys_;
    media::PadTracker tracker_;
    QTimer timer_;
};

} // namespace quartet
