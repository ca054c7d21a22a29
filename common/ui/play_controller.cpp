#include "common/ui/play_controller.h"

#include "common/store/store.h"
#include "common/ui/game_view.h"

#include <QScreen>

namespace quartet {
namespace {

int frameMilliseconds(const QWidget& view) {
    return static_cast<int>(1000 / std::clamp(view.screen()->refreshRate(), 60.0, 144.0));
}

} // namespace

PlayController::PlayController(GameRules rules, Setup setup, GameView& view, Store& store,
                               Clock clock)
    : rules_(std::move(rules)), setup_(std::move(setup)), view_(view), store_(store),
      clock_(std::move(clock)), pace_(view.pace()), timer_(this), stepClock_(pace_.step) {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &PlayController::tick);
    connect(&view, &GameView::playRequested, this, &PlayController::play);
    connect(&view, &GameView::moved, this, &PlayController::submit);
    connect(&view, &GameView::focusLost, this, &PlayController::interrupt);
    connect(&view, &GameView::focusRegained, this, [this] {
        if (resumesWithFocus_) {
            play();
        }
    });
}

PlayController::~PlayController() {
    save();
}

void PlayController::restore(const Record& saved) {
    if (!replay(saved, view_.simulation(), [this] { view_.stepped(); }) ||
        saved.standing.isOver()) {
        throw InvalidData("its moves do not lead to its position");
    }
    inputs_ = saved.inputs;
    if (isClocked()) {
        sinceStep_ = {};
    }
    enter(Phase::Paused);
}

Record PlayController::record() const {
    return {setup_, inputs_, view_.simulation().standing(), view_.simulation().checksum()};
}

void PlayController::play() {
    if (phase_ == Phase::Paused) {
        countdownLeft_ = countdownLength;
        enter(isClocked() ? Phase::Countdown : Phase::Playing);
    } else if (phase_ == Phase::Ready) {
        store_.endSavedGame(rules_, setup_.category);
        enter(Phase::Playing);
        if (isClocked()) {
            // The first step comes at once, so that the key that began the game is seen to act.
            step(view_.takeInput());
            present();
        }
    }
}

void PlayController::pause() {
    if (phase_ == Phase::Playing || phase_ == Phase::Countdown) {
        if (!isClocked()) {
            sinceStep_ = Frame{}.sinceStep; // Rather than freeze halfway through a move.
        }
        enter(Phase::Paused);
        save();
    }
}

void PlayController::interrupt() {
    if (phase_ != Phase::Paused) {
        pause();
        resumesWithFocus_ = phase_ == Phase::Paused && !isClocked();
    }
}

void PlayController::submit(const Input& input) {
    play();
    if (phase_ == Phase::Playing) {
        lastTick_ = clock_();
        step(input);
        save();
        present();
    }
}

void PlayController::abandon() {
    if (isUnderWay()) {
        store_.endGame(rules_, record());
    }
    sinceStep_ = Frame{}.sinceStep;
    enter(Phase::Over);
}

void PlayController::enter(Phase phase) {
    phase_ = phase;
    resumesWithFocus_ = false;
    present();
    emit phaseChanged();
}

void PlayController::tick() {
    const Duration now = clock_();
    const Duration elapsed = std::min(now - std::exchange(lastTick_, now), StepClock::longestFrame);
    if (phase_ == Phase::Countdown) {
        countdownLeft_ -= elapsed;
        if (countdownLeft_ <= Duration::zero()) {
            enter(Phase::Playing);
        }
    } else if (phase_ == Phase::Playing && isClocked()) {
        runClock(elapsed);
    } else {
        sinceStep_ += elapsed;
    }
    present();
    if (phase_ == Phase::Over && !isMoving()) {
        emit concluded();
    }
}

void PlayController::runClock(Duration elapsed) {
    for (int due = stepClock_.advance(elapsed); due > 0 && phase_ == Phase::Playing; --due) {
        step(view_.takeInput());
    }
    sinceStep_ = stepClock_.sinceStep();
    if ((inputs_.steps() - savedSteps_) * pace_.step >= autosaveInterval) {
        save();
    }
}

void PlayController::step(const Input& input) {
    inputs_.append(input);
    view_.simulation().apply(input);
    view_.stepped();
    sinceStep_ = {};
    emit stepped();
    if (view_.simulation().standing().isOver()) {
        store_.endGame(rules_, record());
        enter(Phase::Over);
    }
}

void PlayController::save() {
    if (isUnderWay() && inputs_.steps() > savedSteps_) {
        store_.saveGame(rules_, record());
        savedSteps_ = inputs_.steps();
    }
}

bool PlayController::isMoving() const {
    switch (phase_) {
    case Phase::Countdown:
        return true;
    case Phase::Playing:
        return isClocked() || sinceStep_ < afterglowLength;
    case Phase::Over:
        return sinceStep_ < endingLength;
    default:
        return false;
    }
}

void PlayController::present() {
    if (!isMoving()) {
        timer_.stop();
    } else if (!timer_.isActive()) {
        lastTick_ = clock_();
        timer_.start(frameMilliseconds(view_));
    }
    view_.present({.phase = phase_,
                   .fraction = std::min(1.0, toSeconds(sinceStep_) / toSeconds(pace_.step)),
                   .sinceStep = sinceStep_,
                   .countdown = toSeconds(countdownLeft_) / toSeconds(countdownBeat)});
}

} // namespace quartet
