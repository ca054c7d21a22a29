#include "common/net/guest.h"

#include <QNetworkProxy>

namespace quartet::net {

Guest::Guest(GameRules rules, Participant player, Hello hello, Address address, Clock clock)
    : Link(std::move(rules), std::move(player), std::move(clock)), hello_(std::move(hello)),
      address_(std::move(address)) {
    if (isConfined() && !address_.isLoopback()) {
        throw InvalidData(tr("QUARTET_NETWORK=loopback allows only this computer").toStdString());
    }
    hello_.edition = edition();
    hello_.name = tidyName(hello_.name);
    dial();
}

Guest::~Guest() {
    Guest::hangUp({});
}

void Guest::dial() {
    auto* socket = new QTcpSocket;
    connection_.reset(new Connection(socket, clock()));
    connect(connection_.get(), &Connection::received, this, &Guest::hear);
    connect(connection_.get(), &Connection::closed, this, [this] {
        failure_ = connection_->errorText();
        connection_.reset();
        isSeated_ = false;
        emit changed();
    });
    socket->setProxy(QNetworkProxy::NoProxy);
    socket->connectToHost(address_.host == "localhost" ? "127.0.0.1" : address_.host,
                          address_.port);
    connection_->send(hello_);
}

void Guest::tick() {
    const bool hasSeat = !hello_.secret.isEmpty();
    const bool isInTouch = isSeated_ || (!hasSeat && connection_ && connection_->hasHeard());
    ticksLost_ = isInTouch ? 0 : ticksLost_ + 1;
    if (ticksLost_ >= (hasSeat ? graceTicks : dialTicks)) {
        finish(hasSeat ? End::Lost : End::Unreachable,
               failure_.isEmpty() ? tr("it is silent") : failure_);
        return;
    }
    connection_ ? connection_->tick() : dial();
    if (hasSeat && !isSeated_) {
        emit changed();
    }
}

void Guest::hear(const Message& message) {
    if (const auto* seat = std::get_if<Welcome>(&message)) {
        welcome(*seat);
    } else if (const auto* refusal = std::get_if<Refusal>(&message)) {
        finish(game().number > 0 ? End::Lost : End::Refused, textOf(refusal->reason));
    } else if (const auto* goodbye = std::get_if<Goodbye>(&message)) {
        finish(goodbye->hasDiverged ? End::Diverged : End::Left);
    } else if (const auto* start = std::get_if<Start>(&message)) {
        // A game that this end has not asked for must not take the place of one in play.
        const bool isWanted = game().number == 0 || own().wantsRematch;
        if (isSeated_ && isWanted && start->number > game().number &&
            start->setup.category.game == rules().id) {
            others_ = {.game = start->number, .isAway = true};
            move_.reset();
            expected_.reset();
            begin(*start);
        }
    } else if (const auto* step = std::get_if<Step>(&message)) {
        follow(*step);
    } else if (const auto* status = std::get_if<Status>(&message)) {
        others_ = status->game == game().number ? *status : others_;
        emit changed();
    }
}

void Guest::welcome(const Welcome& welcome) {
    hello_.secret = welcome.secret;
    isSeated_ = true;
    ticksLost_ = 0;
    if (move_) {
        send(*move_);
    }
    shareStatus();
    emit changed();
}

void Guest::follow(const Step& step) {
    if (step.game != game().number || step.step < nextStep() || step == expected_) {
        return; // Sent again after a lost connection.
    }
    const std::optional<Action> own = move_ ? std::optional(move_->action) : std::nullopt;
    const bool hasOwnMove = step.actions.size() == actions().size() &&
                            step.actions.at(static_cast<std::size_t>(game().seat)) == own;
    if (step.step != nextStep() || !hasOwnMove || expected_) {
        finish(End::Diverged);
        return;
    }
    expected_ = step;
    std::ranges::copy(step.actions, actions().begin());
    emit stepReady();
}

void Guest::offer(const Action& action) {
    send(move_.emplace(Move{game().number, nextStep(), action}));
}

void Guest::stepped(const Step& step) {
    move_.reset();
    if (std::exchange(expected_, std::nullopt) != step) {
        finish(End::Diverged);
    }
}

bool Guest::hasChosen(int seat) const {
    return (seat == game().seat ? own() : others_).chosen == nextStep();
}

void Guest::shareStatus() {
    send(own());
}

void Guest::send(const Message& message) {
    if (isSeated_) {
        connection_->send(message);
    }
}

std::optional<int> Guest::secondsToResume() const {
    const bool isLost = !isSeated_ && game().number > 0 && !end();
    return isLost ? std::optional((graceTicks - ticksLost_) / ticksPerSecond) : std::nullopt;
}

void Guest::hangUp(const Goodbye& goodbye) {
    send(goodbye);
    isSeated_ = false;
    connection_.reset();
}

QString Guest::textOf(Refusal::Reason reason) const {
    switch (reason) {
    case Refusal::Reason::Full:
        return tr("That game has all its players.");
    case Refusal::Reason::OtherEdition:
        return tr("The host has another version of Quartet, or plays another game.");
    case Refusal::Reason::OtherRules:
        return tr("Your player knows only the rules “%1”, so the host must choose those.")
            .arg(hello_.board);
    case Refusal::Reason::Declined:
    case Refusal::Reason::UnknownSecret:
        break;
    }
    return tr("The host has turned you away.");
}

} // namespace quartet::net
