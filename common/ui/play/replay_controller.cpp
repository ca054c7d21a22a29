#include "common/ui/play/replay_controller.h"

#include "common/ui/play/cue_listener.h"
#include "common/ui/play/game_view.h"
#include "common/ui/play/play_controller.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QScopedValueRollback>

namespace quartet {

ReplayController::ReplayController(Replay replay, Session& session, GameView& view, Clock clock)
    : replay_(std::move(replay)), session_(session), view_(view), clock_(std::move(clock)),
      timer_(this) {
    session.watch(replay_);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &ReplayController::tick);
    connect(&view, &GameView::sounded, this, [this](Cue cue) {
        if (!isSeeking_ && (!isPlaying_ || speed_ <= fastestHeard)) {
            sound(view_, cue);
        }
    });
    present();
}

void ReplayController::play() {
    if (position() == length()) {
        seek(0);
    }
    if (sinceStep_ >= view_.pace().step) {
        // The start gets a step's time on screen; from anywhere else it moves at once.
        advanceTo(position() == 0 ? 0 : position() + 1);
        sinceStep_ = {};
    }
    isPlaying_ = position() < length();
    present();
}

void ReplayController::pause() {
    isPlaying_ = false;
    present();
}

void ReplayController::stepForward() {
    if (position() < length()) {
        advanceTo(position() + 1);
        sinceStep_ = {};
    }
    pause();
}

void ReplayController::seek(int target) {
    const QScopedValueRollback seeking(isSeeking_, true);
    target = std::clamp(target, 0, length());
    if (target < position()) {
        session_.watch(replay_);
        view_.rewound();
    }
    advanceTo(target);
    isPlaying_ = isPlaying_ && position() < length();
    sinceStep_ = isPlaying_ ? view_.pace().step : Frame{}.sinceStep;
    present();
}

void ReplayController::advanceTo(int target) {
    while (position() < target && session_.step()) {
        view_.stepped();
    }
}

void ReplayController::tick() {
    const Duration now = clock_();
    const Duration elapsed = std::min(now - std::exchange(lastTick_, now), StepClock::longestFrame);
    sinceStep_ += duration_cast<Duration>(elapsed * (isPlaying_ ? speed_ : 1));
    if (const Duration step = view_.pace().step; isPlaying_ && sinceStep_ >= step) {
        advanceTo(std::min(length(), position() + static_cast<int>(sinceStep_ / step)));
        sinceStep_ %= step;
        isPlaying_ = position() < length();
    }
    present();
}

void ReplayController::present() {
    const bool isOver = session_.simulation().result().isOver();
    const Duration step = view_.pace().step;
    const Duration effects =
        isOver ? PlayController::endingLength : std::max(step, PlayController::afterglowLength);
    if (!isPlaying_ && sinceStep_ >= effects) {
        timer_.stop();
    } else if (!timer_.isActive()) {
        lastTick_ = clock_();
        timer_.start(frameIntervalOf(view_));
    }
    view_.present({.phase = isOver ? Phase::Over : Phase::Replay,
                   .fraction = std::min(1.0, toSeconds(sinceStep_) / toSeconds(step)),
                   .sinceStep = sinceStep_});
    emit changed();
}

} // namespace quartet
