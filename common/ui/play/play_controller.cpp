#include "common/ui/play/play_controller.h"

#include "common/net/link.h"
#include "common/ui/play/cue_listener.h"
#include "common/ui/play/game_view.h"
#include "common/ui/widgets/widget_helpers.h"

namespace quartet {
namespace {

/// It is a loss only if people played, and none of them won.
Sound endingSound(const Session& session) {
    bool hasPerson = false;
    for (int seat = 0; seat < session.seats(); ++seat) {
        const Outcome outcome = session.simulation().resultOf(seat).outcome;
        const bool isPerson = session.setup().participant(seat).isPerson();
        if (outcome == Outcome::Drawn || (outcome == Outcome::Won && isPerson)) {
            return outcome == Outcome::Won ? Sound::Win : Sound::Draw;
        }
        hasPerson = hasPerson || isPerson;
    }
    return hasPerson ? Sound::Lose : Sound::Win;
}

/// The number that the countdown shows; 0 once it is over.
Duration::rep beatOf(Duration left) {
    return (left + PlayController::countdownBeat - Duration(1)) / PlayController::countdownBeat;
}

QList<Attachment> notesIn(const Session& session, Attachment (NoteTaker::*notes)() const) {
    QList<Attachment> all;
    for (int seat = 0; seat < session.seats(); ++seat) {
        if (const auto* taker = dynamic_cast<const NoteTaker*>(session.player(seat))) {
            all << (taker->*notes)();
        }
    }
    return all;
}

} // namespace

PlayController::PlayController(Session& session, GameView& view, std::optional<SaveClaim> claim,
                               Clock clock, net::Link* link)
    : session_(session), view_(view), claim_(std::move(claim)), clock_(std::move(clock)),
      link_(link), timer_(this) {
    if (link != nullptr) {
        joinLink();
    }
    for (int seat = 0; seat < session.seats(); ++seat) {
        if (session.player(seat) == nullptr) {
            session.seat(seat, view.keyboardPlayer(seat));
        }
        // Queued, since the step may end the game, and with it the player that is calling.
        session.player(seat)->setListener([this] {
            QMetaObject::invokeMethod(this, &PlayController::heedPlayer, Qt::QueuedConnection);
        });
    }
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &PlayController::tick);
    connect(&saving_, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
        if (!saving_.resultAt(index) && isUnderWay()) {
            savedSteps_ = session_.steps(); // Until it is answered, trying again is of no use.
            interrupt();
            emit overtaken();
        }
    });
    connect(&view, &GameView::playRequested, this, &PlayController::play);
    connect(&view, &GameView::pauseRequested, this, &PlayController::pause);
    connect(&view, &GameView::playerReady, this, &PlayController::pullMove);
    connect(&view, &GameView::stepsDue, this, &PlayController::makeSteps);
    connect(&view, &GameView::rewriteRequested, this, &PlayController::rewrite);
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
    session_.dismissPlayers();
    if (link_ != nullptr) {
        link_->detach(session_);
    }
}

void PlayController::joinLink() {
    link_->attach(session_, view_.keyboardPlayer(link_->game().seat));
    isWaiting_ = link_->others().isAway;
    connect(link_, &net::Link::stepReady, this, &PlayController::heedPlayer, Qt::QueuedConnection);
    connect(link_, &net::Link::changed, this, &PlayController::followLink, Qt::QueuedConnection);
    connect(link_, &net::Link::ended, this, &PlayController::followLink, Qt::QueuedConnection);
    QMetaObject::invokeMethod(this, &PlayController::followLink, Qt::QueuedConnection);
}

void PlayController::followLink() {
    if (phase_ == Phase::Over) {
        return;
    }
    if (link_->end()) {
        step(); // The last may have come with the goodbye.
        if (phase_ != Phase::Over) {
            abandon();
            emit concluded();
        }
        return;
    }
    const bool waits = link_->others().isAway || link_->secondsToResume();
    // Whoever comes back counts 3-2-1, and so must those who have waited.
    if (std::exchange(isWaiting_, waits) && !waits && isClocked() && isUnderWay() &&
        phase_ != Phase::Paused) {
        countdownLeft_ = countdownLength;
        enter(Phase::Countdown);
    }
    present();
}

/// By the clock, a guest's action is sent a whole step after it has seen the last.
void PlayController::pollLink() {
    if (link_ != nullptr && phase_ == Phase::Playing) {
        link_->poll(!isClocked() || (!isWaiting_ && sinceStep_ >= view_.pace().step));
    }
}

void PlayController::restore(const Replay& saved) {
    if (!session_.restore(saved, [this] { view_.stepped(); }) || session_.isOver()) {
        throw InvalidData(Phrase("Replay", "its moves do not lead to its position"));
    }
    session_.dropDetours();
    if (isClocked()) {
        sinceStep_ = {};
    }
    savedSteps_ = session_.steps();
    if (claim_) {
        claim_->continueFound();
    }
    view_.restored();
    enter(Phase::Paused);
}

void PlayController::rewrite(const std::vector<Track>& tracks) {
    if (phase_ == Phase::Ready && claim_) {
        claim_->giveUpFound();
    }
    session_.rewrite(tracks);
    view_.rewound();
    stepClock_.holdAt(pace().step);
    sinceStep_ = Frame{}.sinceStep;
    if (session_.isOver()) {
        sinceStep_ = {}; // The ending is shown from its start.
        end();
        emit stepped();
        return;
    }
    savedSteps_ = -1;
    enter(Phase::Paused);
    save();
    emit stepped();
    if (!isClocked()) {
        play();
    }
}

Pace PlayController::pace() const {
    Pace pace = view_.pace();
    if (link_ != nullptr && pace.driver == Pace::Driver::Time) {
        pace.step += std::min(link_->delay(), pace.step);
        pace.countsIn = true;
    }
    return pace;
}

bool PlayController::isClocked() const {
    return pace().driver == Pace::Driver::Time;
}

void PlayController::play() {
    const bool isFirst = phase_ == Phase::Ready;
    if (!isFirst && phase_ != Phase::Paused) {
        return;
    }
    if (isFirst) {
        if (claim_) {
            claim_->giveUpFound();
        }
        // The first step is due at once, so that the key that began the game is seen to act.
        stepClock_.holdAt(pace().step);
    }
    countdownLeft_ = countdownLength;
    enter(isClocked() && (!isFirst || pace().countsIn) ? Phase::Countdown : Phase::Playing);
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
    // Turn by turn over a network, a choice must stand while its player looks elsewhere.
    if (phase_ != Phase::Paused && (link_ == nullptr || isClocked())) {
        pause();
        resumesWithFocus_ = phase_ == Phase::Paused && !isClocked();
    }
}

/// Starts or resumes the game if need be.
void PlayController::makeSteps(int steps) {
    const int last = session_.steps() + steps;
    play();
    if (phase_ == Phase::Playing) {
        const Duration now = clock_();
        sinceSave_ += now - std::exchange(lastTick_, now);
        while (phase_ == Phase::Playing && session_.steps() < last && step()) {
        }
        emit stepped();
        present();
    }
}

void PlayController::abandon() {
    sinceStep_ = Frame{}.sinceStep;
    isUnderWay() ? end() : enter(Phase::Over);
}

void PlayController::insist() {
    if (claim_) {
        claim_->insist();
    }
    savedSteps_ = 0;
    save();
}

void PlayController::yield() {
    claim_.reset();
}

void PlayController::end() {
    session_.dropDetours();
    if (claim_) {
        claim_->finish(session_.replay(), notesIn(session_, &NoteTaker::notesForResult));
    }
    enter(Phase::Over);
}

void PlayController::enter(Phase phase) {
    phase_ = phase;
    resumesWithFocus_ = false;
    if (phase == Phase::Over) {
        session_.dismissPlayers();
    }
    if (link_ != nullptr) {
        link_->setAway(phase == Phase::Paused);
    }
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
    const int stepsBefore = session_.steps();
    stepClock_.advance(elapsed);
    while (phase_ == Phase::Playing && stepClock_.isDue(pace().step)) {
        const Duration length = pace().step;
        if (!step()) {
            stepClock_.holdAt(pace().step);
            break;
        }
        stepClock_.take(length);
    }
    sinceStep_ = stepClock_.sinceStep();
    if (session_.steps() > stepsBefore) {
        emit stepped();
    }
}

/// A move that is ready waits until the one before it has been shown.
void PlayController::pullMove() {
    pollLink();
    if (phase_ == Phase::Playing && !isClocked() && sinceStep_ >= pace().step &&
        session_.isReady()) {
        makeSteps(1);
    }
}

void PlayController::heedPlayer() {
    present();
    pullMove();
}

bool PlayController::step() {
    if (!(link_ != nullptr ? link_->step() : session_.step())) {
        return false;
    }
    view_.stepped();
    sinceStep_ = {};
    if (session_.simulation().result().isOver()) {
        sound(view_, {endingSound(session_)});
    }
    if (session_.isOver()) {
        end();
    }
    return true;
}

/// Once a second while the game moves, and as soon as it rests.
void PlayController::saveIfDue(Duration elapsed) {
    sinceSave_ += elapsed;
    if (sinceSave_ >= autosaveInterval || !isMoving()) {
        save();
    }
}

void PlayController::save() {
    if (claim_ && isUnderWay() && session_.steps() > savedSteps_) {
        saving_.setFuture(claim_->save(session_.replay(),
                                       attachments_ + notesIn(session_, &NoteTaker::notesForSave)));
        savedSteps_ = session_.steps();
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
    // Bots think while the last step is shown.
    if (phase_ == Phase::Playing || phase_ == Phase::Countdown) {
        session_.prepare();
    }
    pollLink();
    if (!isMoving()) {
        timer_.stop();
    } else if (!timer_.isActive()) {
        lastTick_ = clock_();
        timer_.start(frameIntervalOf(view_));
    }
    view_.present({.phase = phase_,
                   .fraction = std::min(1.0, toSeconds(sinceStep_) / toSeconds(pace().step)),
                   .sinceStep = sinceStep_,
                   .countdown = toSeconds(countdownLeft_) / toSeconds(countdownBeat)});
}

} // namespace quartet
