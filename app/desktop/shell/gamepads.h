#pragma once

#include "common/platform/pad_tracker.h"

#include <QTimer>

class QMainWindow;

namespace quartet {

class GameView;
class KeyMap;

/// Polls the pads, and lets them play the game or work the controls that have the focus. It tells
/// the key map when they are in use, and what their buttons do.
class Gamepads : public QObject {
    Q_OBJECT

public:
    /// How often it looks for a first pad.
    static constexpr std::chrono::milliseconds searchInterval{1000};

    /// The reader is open. The window and the keys outlive this.
    Gamepads(std::unique_ptr<media::PadReader> reader, QMainWindow& window, KeyMap& keys);

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void used();

private:
    void followActivity(Qt::ApplicationState state);
    void schedule();
    void poll();
    void showButtons();
    void handle(const media::PadEvent& event);
    void play(GameView& view, const media::PadEvent& event);
    void browse(const media::PadEvent& event);
    void goBack();

    std::unique_ptr<media::PadReader> reader_;
    QMainWindow& window_;
    KeyMap& keys_;
    media::PadTracker tracker_;
    QTimer timer_;
};

} // namespace quartet
