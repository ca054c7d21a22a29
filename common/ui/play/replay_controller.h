#pragma once

#include "common/core/session.h"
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

    /// The session is new and has the replay's set-up. It and its view outlive the controller.
    /// The replay must have been verified.
    ReplayController(Replay replay, Session& session, GameView& view, Clock clock);

    const Replay& replay() const { return replay_; }
    /// How many steps have been played.
    int position() const { return session_.steps(); }
    int length() const { return replay_.steps(); }
    bool isPlaying() const { return isPlaying_; }

    /// From the start again, if it has reached the end.
    void play();
    void pause();
    /// Pauses, and glides one step on.
    void stepForward();
    /// Shows the game after `target` steps.
    void seek(int target);
    /// 1 is the speed at which the game is played.
    void setSpeed(double speed) { speed_ = speed; }

signals:
    /// The position has changed, or whether it is playing.
    void changed();

private:
    void advanceTo(int target);
    void tick();
    void present();

    Replay replay_;
    Session& session_;
    GameView& view_;
    Clock clock_;
    QTimer timer_;
    Duration lastTick_{};
    /// In the game's own time.
    Duration sinceStep_ = Frame{}.sinceStep;
    double speed_ = 1;
    bool isPlaying_ = false;
    bool isSeeking_ = false;
};

} // namespace quartet
