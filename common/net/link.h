#pragma once

#include "common/core/session.h"
#include "common/net/connection.h"

#include <QTimer>

namespace quartet::net {

/// This program's end of a series of games over the network, as their host or as a guest.
///
/// Every end runs its own session, in lockstep. Guests send their actions to the host alone, which
/// makes each step and only then tells everybody what was done.
class Link : public QObject {
    Q_OBJECT

public:
    /// How long a game waits for a connection that was lost.
    static constexpr int graceTicks = 30 * ticksPerSecond;

    enum class End {
        /// Before the first game: no host answered, or it said no.
        Unreachable,
        Refused,
        /// Somebody else has said goodbye, or has not come back in time.
        Left,
        Lost,
        Diverged,
    };

    /// What both ends must have in common.
    QString edition() const;
    /// The latest game. In its set-up, everybody but this end's player is a remote participant.
    const Start& game() const { return game_; }
    std::optional<End> end() const { return end_; }
    /// Why it has ended, as a sentence in the player's language.
    QString endText() const;
    /// The other players' names.
    QString othersName() const;

    /// While a connection is lost: for how many more seconds it can be resumed.
    virtual std::optional<int> secondsToResume() const = 0;
    /// The others taken together: away if any is, and otherwise as far as all of them have got.
    virtual Status others() const = 0;
    /// What the network adds to each step.
    virtual Duration delay() const = 0;

    /// Fills the seats of a new session of the latest game. Call detach() before that goes.
    void attach(Session& session, std::shared_ptr<Player> own);
    void detach(const Session& session);
    /// Tells the others if this end's player has chosen. With `isDue`, a guest takes that action
    /// and sends it.
    void poll(bool isDue);
    /// In the place of Session::step().
    bool step();

    void setAway(bool isAway);
    /// The next game starts once everybody has asked.
    void askForRematch();
    bool hasAskedForRematch() const { return own_.wantsRematch; }

signals:
    /// game() is a new one.
    void started();
    /// There may be a step to make.
    void stepReady();
    /// others() or secondsToResume() may be different.
    void changed();
    void ended();

protected:
    /// `player` takes this end's seat.
    Link(GameRules rules, Participant player, Clock clock);

    const GameRules& rules() const { return rules_; }
    const Participant& player() const { return player_; }
    const Clock& clock() const { return clock_; }
    const Status& own() const { return own_; }
    /// The number of the step that is to be made next.
    int nextStep() const { return steps_ + 1; }

    /// Ends the link instead if the set-up cannot be played.
    void begin(Start game);
    void finish(End end, const QString& cause = {});
    /// Those of the next step that have arrived, by seat.
    std::vector<std::optional<Action>>& actions() { return actions_; }

    virtual void tick() = 0;
    /// Says goodbye, and closes every socket.
    virtual void hangUp(const Goodbye& goodbye) = 0;
    virtual void shareStatus() = 0;
    /// Whether this end's player acts in the session itself, rather than by way of the host.
    virtual bool isHost() const = 0;
    virtual bool hasChosen(int seat) const = 0;
    virtual void offer(const Action& /*action*/) {}
    virtual void stepped(const Step& step) = 0;

private:
    class SeatPlayer;

    void setOwn(const Status& status);

    GameRules rules_;
    Participant player_;
    Clock clock_;
    QTimer timer_;
    Start game_;
    Status own_;
    int steps_ = 0;
    std::vector<std::optional<Action>> actions_;
    /// Both null between games.
    Session* session_ = nullptr;
    std::shared_ptr<Player> ownPlayer_;
    std::optional<End> end_;
    QString cause_;
};

} // namespace quartet::net
