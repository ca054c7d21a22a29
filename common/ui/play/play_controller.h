#pragma once

#include "common/core/session.h"
#include "common/storage/saves.h"
#include "common/ui/play/frame.h"

#include <QFutureWatcher>
#include <QTimer>

namespace quartet {

namespace net {
class Link;
}

class GameView;

/// Takes a session in the window from ready to over: its timer and steps, pausing and saving.
/// The timer runs only while something on screen moves.
class PlayController : public QObject {
    Q_OBJECT

public:
    static constexpr Duration countdownBeat = std::chrono::milliseconds(600);
    static constexpr Duration countdownLength = 3 * countdownBeat;
    /// How long the end of a game stays on show before concluded().
    static constexpr Duration endingLength = std::chrono::milliseconds(1100);
    /// How long the effects of a move may last, in a game that is driven by moves.
    static constexpr Duration afterglowLength = std::chrono::milliseconds(450);
    static constexpr Duration autosaveInterval = std::chrono::seconds(1);

    /// The session is new, and has its bots seated; the view's keyboard takes the other seats.
    /// Both outlive the controller. Without a claim, nothing is kept. With a link, which outlives
    /// it too, the session is of the link's game, and its seats are empty.
    PlayController(Session& session, GameView& view, std::optional<SaveClaim> claim, Clock clock,
                   net::Link* link = nullptr);
    /// Saves a game that is under way.
    ~PlayController() override;

    /// Brings a new game to where `saved` left off, paused.
    /// Throws InvalidData if the replay does not lead there.
    void restore(const Replay& saved);

    /// Goes on from the position that the tracks lead to, in a game that is not over.
    void rewrite(const std::vector<Track>& tracks);

    /// Has this written with every save from now on.
    void attachToSaves(Attachment attachment) { attachments_ << std::move(attachment); }

    Phase phase() const { return phase_; }
    const Session& session() const { return session_; }

    /// Starts a game that is ready, or resumes one that is paused.
    void play();
    void pause();
    /// Pauses for a dialog, a menu or another window. A game that is driven by moves carries on
    /// by itself when the focus comes back.
    void interrupt();
    /// Gives the game up for good. Any score that it has made is kept.
    void abandon();
    /// The two answers to overtaken(): saves this game after all, or drops it without a trace.
    void insist();
    void yield();

signals:
    void phaseChanged();
    /// Once for all the steps of a frame.
    void stepped();
    /// The game is over, and its end has been shown.
    void concluded();
    /// The game has been paused unsaved, since another window has saved one in its place.
    void overtaken();

private:
    /// The view's, slowed by whatever the network adds.
    Pace pace() const;
    bool isClocked() const;
    bool isUnderWay() const { return phase_ != Phase::Ready && phase_ != Phase::Over; }
    bool isMoving() const;

    void joinLink();
    void followLink();
    void pollLink();
    void enter(Phase phase);
    void tick();
    void runClock(Duration elapsed);
    void pullMove();
    void heedPlayer();
    void makeSteps(int steps);
    bool step();
    void end();
    void saveIfDue(Duration elapsed);
    void save();
    void present();

    Session& session_;
    GameView& view_;
    std::optional<SaveClaim> claim_;
    QList<Attachment> attachments_;
    Clock clock_;
    net::Link* link_;
    /// For another end that has paused, or lost its connection.
    bool isWaiting_ = false;

    Phase phase_ = Phase::Ready;
    int savedSteps_ = 0;
    Duration sinceSave_{};
    QFutureWatcher<bool> saving_;
    bool resumesWithFocus_ = false;

    QTimer timer_;
    Duration lastTick_{};
    StepClock stepClock_;
    Duration sinceStep_ = Frame{}.sinceStep;
    Duration countdownLeft_{};
};

} // namespace quartet
