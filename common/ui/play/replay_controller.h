#pragma once

#include "common/core/replay.h"
#include "common/ui/play/frame.h"

#include <QObject>
#include <QTimer>

namespace quartet {

class GameView;

/// Shows a recorded game in a view. The timer runs only while something on screen moves.
class ReplayController : public QObject {
    Q_OBJECT

public:
    /// A replay that runs faster than this is silent.
    static constexpr double fastestHeard = 4;

    /// `view` shows a new game with the record's set-up, and outlives the controller.
    /// The record must have been verified.
    ReplayController(Replay record, GameView& view, Clock clock);

    const Replay& record() const { return record_; }
    /// How many steps have been played.
    int position() const { return position_; }
    int length() const { return record_.inputs.steps(); }
    bool isPlaying() const { return isPlaying_; }

    /// From the start again, if it has reached the end.
    void play();
    void pause();
    /// Pauses, and glides one step on.
    void stepForward();
    /// Shows the game after `position` steps.
    void seek(int position);
    /// 1 is the speed at which the game is played.
    void setSpeed(double speed) { speed_ = speed; }

signals:
    /// The position has changed, or whether it is playing.
    void changed();

private:
    void advanceTo(int position);
    void tick();
    void present();

    Replay record_;
    GameView& view_;
    Clock clock_;
    QTimer timer_;
    Duration lastTick_{};
    /// In the game's own time.
    Duration sinceStep_ = Frame{}.sinceStep;
    int position_ = 0;
    double speed_ = 1;
    bool isPlaying_ = false;
    bool isSeeking_ = false;
};

} // namespace quartet
