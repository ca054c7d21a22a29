#include "common/net/link.h"

#include "common/storage/cause.h"

namespace quartet::net {

/// Stands in the session for a seat whose actions arrive in messages.
class Link::SeatPlayer final : public Player {
public:
    SeatPlayer(Link& link, int seat) : link_(link), seat_(seat) {}

    bool isReady() const override { return action().has_value(); }
    bool hasChosen() const override { return isReady() || link_.hasChosen(seat_); }
    std::optional<Action> act(const Simulation& /*game*/) override { return action(); }

private:
    const std::optional<Action>& action() const {
        return link_.actions_.at(static_cast<std::size_t>(seat_));
    }

    Link& link_;
    int seat_;
};

Link::Link(GameRules rules, Participant player, Clock clock)
    : rules_(std::move(rules)), player_(std::move(player)), clock_(std::move(clock)), timer_(this) {
    connect(&timer_, &QTimer::timeout, this, &Link::tick);
    timer_.start(tickLength);
}

QString Link::edition() const {
    return QString("quartet/%1 %2 %3/%4")
        .arg(protocolVersion)
        .arg(QUARTET_VERSION, QString::fromStdString(rules_.id))
        .arg(rules_.version);
}

QString Link::othersName() const {
    QStringList names;
    for (const Participant& participant : game_.setup.participants) {
        if (participant.kind == Participant::Kind::Remote) {
            names << QString::fromStdString(participant.name);
        }
    }
    return names.isEmpty() ? tr("The host") : names.join(", ");
}

QString Link::endText() const {
    switch (end_.value_or(End::Left)) {
    case End::Unreachable:
        return tr("No game answers there: %1.").arg(cause_);
    case End::Refused:
        return cause_;
    case End::Lost:
        return tr("The connection was lost, and did not come back in time.");
    case End::Diverged:
        return tr("The two computers no longer agree about the game, so it has been stopped.");
    case End::Left:
        break;
    }
    return tr("%1 has left.").arg(othersName());
}

void Link::begin(Start game) {
    try {
        const Session trial(rules_, game.setup);
    } catch (const InvalidData& error) {
        finish(End::Refused, tr("That game cannot be played here: %1.").arg(causeOf(error)));
        return;
    }
    if (session_ != nullptr) {
        detach(*session_);
    }
    game_ = std::move(game);
    game_.setup.participants.at(static_cast<std::size_t>(game_.seat)) = player_;
    steps_ = 0;
    actions_.assign(game_.setup.participants.size(), std::nullopt);
    setOwn({.game = game_.number, .isAway = true});
    emit started();
}

void Link::finish(End end, const QString& cause) {
    if (!end_) {
        end_ = end;
        cause_ = cause;
        timer_.stop();
        hangUp({end == End::Diverged});
        emit ended();
    }
}

void Link::attach(Session& session, std::shared_ptr<Player> own) {
    session_ = &session;
    ownPlayer_ = std::move(own);
    for (int seat = 0; seat < session.seats(); ++seat) {
        session.seat(seat, seat == game_.seat && isHost()
                               ? ownPlayer_
                               : std::make_shared<SeatPlayer>(*this, seat));
    }
}

void Link::detach(const Session& session) {
    if (session_ == &session) {
        std::exchange(session_, nullptr)->dismissPlayers();
        ownPlayer_.reset();
    }
}

void Link::poll(bool isDue) {
    if (end_ || session_ == nullptr || session_->isOver() || own_.chosen == nextStep()) {
        return;
    }
    ownPlayer_->prepare(session_->simulation());
    if (!isDue || !ownPlayer_->isReady()) {
        return;
    }
    if (!isHost()) {
        const std::optional<Action> action = ownPlayer_->act(session_->simulation());
        if (!action) {
            return;
        }
        offer(*action);
    }
    setOwn({own_.game, own_.isAway, nextStep()});
}

bool Link::step() {
    // A guest may still have the last step to make when its host says goodbye.
    if (session_ == nullptr || end_ == End::Diverged || (isHost() && (end_ || secondsToResume()))) {
        return false;
    }
    try {
        if (!session_->step()) {
            return false;
        }
    } catch (const InvalidData&) {
        finish(End::Diverged);
        return false;
    }
    Step made{game_.number, ++steps_, {}, session_->simulation().checksum()};
    for (int seat = 0; seat < session_->seats(); ++seat) {
        made.actions.push_back(session_->track(seat).lastRun().action);
    }
    std::ranges::fill(actions_, std::nullopt);
    stepped(made);
    return end_ != End::Diverged;
}

void Link::setAway(bool isAway) {
    setOwn({own_.game, isAway, own_.chosen, own_.wantsRematch});
}

void Link::askForRematch() {
    setOwn({own_.game, own_.isAway, own_.chosen, true});
    emit changed();
}

void Link::setOwn(const Status& status) {
    if (std::exchange(own_, status) != status && !end_) {
        shareStatus();
    }
}

} // namespace quartet::net
