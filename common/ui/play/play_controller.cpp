#include "common/ui/play/play_controller.h"

#include "common/storage/store.h"
#include "common/ui/play/cue_listener.h"
#include "common/ui/play/game_view.h"
#include "common/ui/widgets/widget_helpers.h"

namespace quartet {
namespace {

/// A match is lost only when a person loses it to a bot.
Sound soundOf(Outcome outcome, const std::vector<Participant>& seats) {
    if (outcome == Outcome::Drawn) {
        return Sound::Draw;
    }
    bool isLoss = outcome == Outcome::Lost;
    if (seats.size() == 2) {
        isLoss = seats.at(isLoss ? 0 : 1).isPerson() && !seats.at(isLoss ? 1 : 0).isPerson();
    }
    return isLoss ? Sound::Lose : Sound::Win;
}

/// The number that the countdown shows; 0 once it is over.
Duration::rep beatOf(Duration left) {
    return (left + PlayController::countdownBeat - Duration(1)) / PlayController::countdownBeat;
}

} // namespace

PlayController::PlayController(GameRules rules, Setup setup, GameView& view, Store* store,
                               Clock clock)
    : rules_(std::move(rules)), setup_(std::move(setup)), view_(view), store_(store),
      clock_(std::move(clock)), timer_(this) {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &PlayController::tick);
    connect(&view, &GameView::playRequested, this, &PlayController::play);
    connect(&view, &GameView::pauseRequested, this, &PlayController::pause);
    connect(&view, &GameView::inputReady, this, &PlayController::pullMove);
    connect(&view, &GameView::moved, this, &PlayController::submit);
    connect(&view, &GameView::sounded, this, [this](Cue cue) { sound(view_, cue); });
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

void PlayController::restore(const Replay& saved) {
    if (!replay(saved, view_.simulation(), [this] { view_.stepped(); }) ||
        saved.standing.isOver()) {
        throw InvalidData(Phrase("Replay", "its moves do not lead to its position"));
    }
    inputs_ = view_.simulation().shortestInputs().value_or(saved.inputs);
    if (isClocked()) {
        sinceStep_ = {};
    }
    enter(Phase::Paused);
}

bool PlayController::isClocked() const {
    return view_.pace().driver == Pace::Driver::Time;
}

Replay PlayController::record() const {
    return {setup_, inputs_, view_.simulation().result(), view_.simulation().checksum()};
}

void PlayController::play() {
    const bool isFirst = phase_ == Phase::Ready;
    if (!isFirst && phase_ != Phase::Paused) {
        return;
    }
    const Pace pace = view_.pace();
    if (isFirst) {
        if (store_ != nullptr) {
            store_->endSavedGame(rules_, setup_.category);
        }
        // The first step is due at once, so that the key that began the game is seen to act.
        stepClock_.holdAt(pace.step);
    }
    countdownLeft_ = countdownLength;
    enter(isClocked() && (!isFirst || pace.countsIn) ? Phase::Countdown : Phase::Playing);
    if (!isClocked()) {
        pullMove();
    } else if (phase_ == Phase::Playing) {
        runClock({});
        present();
    } else {
        sound(view_, {Sound::Count});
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

void PlayController::submit(const QList<Input>& inputs) {
    play();
    if (phase_ == Phase::Playing) {
        const Duration now = clock_();
        sinceSave_ += now - std::exchange(lastTick_, now);
        for (auto input = inputs.begin(); input != inputs.end() && phase_ == Phase::Playing;
             ++input) {
            step(*input);
        }
        emit stepped();
        present();
    }
}

void PlayController::abandon() {
    sinceStep_ = Frame{}.sinceStep;
    isUnderWay() ? end() : enter(Phase::Over);
}

void PlayController::end() {
    inputs_ = view_.simulation().shortestInputs().value_or(inputs_);
    if (store_ != nullptr) {
        store_->endGame(rules_, record());
    }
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
    const Duration sinceTick = now - std::exchange(lastTick_, now);
    const Duration elapsed = std::min(sinceTick, StepClock::longestFrame);
    if (phase_ == Phase::Countdown) {
        countdownLeft_ -= elapsed;
        if (countdownLeft_ <= Duration::zero()) {
            sound(view_, {Sound::Go});
            enter(Phase::Playing);
        } else if (beatOf(countdownLeft_) < beatOf(countdownLeft_ + elapsed)) {
            sound(view_, {Sound::Count});
        }
    } else if (phase_ == Phase::Playing && isClocked()) {
        runClock(elapsed);
    } else {
        sinceStep_ += elapsed;
        pullMove();
    }
    saveIfDue(sinceTick);
    present();
    if (phase_ == Phase::Over && !isMoving()) {
        emit concluded();
    }
}

void PlayController::runClock(Duration elapsed) {
    const int stepsBefore = inputs_.steps();
    stepClock_.advance(elapsed);
    while (phase_ == Phase::Playing && stepClock_.isDue(view_.pace().step)) {
        const Duration length = view_.pace().step;
        const std::optional<Input> input = view_.takeInput();
        if (!input) {
            stepClock_.holdAt(view_.pace().step);
            break;
        }
        stepClock_.take(length);
        step(*input);
    }
    sinceStep_ = stepClock_.sinceStep();
    if (inputs_.steps() > stepsBefore) {
        emit stepped();
    }
}

/// A move that is ready waits until the one before it has been shown.
void PlayController::pullMove() {
    if (phase_ == Phase::Playing && !isClocked() && sinceStep_ >= view_.pace().step) {
        if (const std::optional<Input> input = view_.takeInput()) {
            submit({*input});
        }
    }
}

void PlayController::step(const Input& input) {
    inputs_.append(input);
    view_.simulation().apply(input);
    view_.stepped();
    sinceStep_ = {};
    const Result standing = view_.simulation().result();
    if (standing.isOver()) {
        sound(view_, {soundOf(standing.outcome, setup_.participants)});
    }
    if (standing.isOver() || inputs_.steps() == InputLog::maxSteps) {
        end();
    }
}

/// Once a second while the game moves, and as soon as it rests.
void PlayController::saveIfDue(Duration elapsed) {
    sinceSave_ += elapsed;
    if (sinceSave_ >= autosaveInterval || !isMoving()) {
        save();
    }
}

void PlayController::save() {
    if (store_ != nullptr && isUnderWay() && inputs_.steps() > savedSteps_) {
        store_->saveGame(rules_, record());
        savedSteps_ = inputs_.steps();
        sinceSave_ = {};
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
        timer_.start(frameIntervalOf(view_));
    }
    view_.present({.phase = phase_,
                   .fraction = std::min(1.0, toSeconds(sinceStep_) / toSeconds(view_.pace().step)),
                   .sinceStep = sinceStep_,
                   .countdown = toSeconds(countdownLeft_) / toSeconds(countdownBeat)});
}

} // namespace quartet
