#include "common/net/connection.h"

#include "common/net/address.h"

namespace quartet::net {
namespace {

constexpr qint64 mostUnsent = 16 * longestLine;
constexpr int roundTripsKept = 4;
/// What a peer may say in answer to one move or step.
constexpr int answersPerStep = 6;

} // namespace

void Connection::Closer::operator()(Connection* connection) const {
    connection->isOpen_ = false;
    connection->disconnect();
    // Closing with data unread would reset the connection, and lose the last words sent.
    if (connection->socket_->state() == QAbstractSocket::ConnectedState) {
        connection->socket_->flush();
        connection->socket_->readAll();
        connection->socket_->waitForReadyRead(0);
    }
    connection->socket_->abort();
    connection->deleteLater();
}

Connection::Connection(QTcpSocket* socket, Clock clock)
    : socket_(socket), clock_(std::move(clock)), peer_(plainAddress(socket->peerAddress())) {
    socket->setParent(this);
    socket->setReadBufferSize(2 * longestLine);
    const auto sendAtOnce = [socket] {
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    };
    sendAtOnce();
    connect(socket, &QTcpSocket::connected, this, sendAtOnce);
    connect(socket, &QTcpSocket::readyRead, this, &Connection::read);
    // Queued, since a write may fail in the middle of anything.
    connect(
        socket, &QTcpSocket::errorOccurred, this,
        [this](QAbstractSocket::SocketError error) {
            // A time-out only says that readNow() has found nothing yet.
            if (error != QAbstractSocket::SocketTimeoutError) {
                close();
            }
        },
        Qt::QueuedConnection);
}

Duration Connection::roundTrip() const {
    return roundTrips_.isEmpty() ? Duration() : std::ranges::min(roundTrips_);
}

void Connection::send(const Message& message) {
    if (std::holds_alternative<Move>(message) || std::holds_alternative<Step>(message)) {
        allowance_ = std::min(burst, allowance_ + answersPerStep);
    }
    if (isOpen_ && socket_->isOpen()) {
        socket_->write(encode(message));
        if (socket_->state() == QAbstractSocket::ConnectedState) {
            socket_->flush(); // Now, not after the next frame has been painted.
        }
    }
}

void Connection::tick() {
    ++ticks_;
    allowance_ = std::min(burst, allowance_ + messagesPerTick);
    if (ticks_ - heardAt_.value_or(0) > silentTicks || socket_->bytesToWrite() > mostUnsent) {
        close();
    } else if (ticks_ % ticksPerSecond == 1) {
        ping_ = {ticks_, clock_()};
        send(Ping{ticks_});
    }
}

void Connection::readNow() {
    socket_->waitForReadyRead(0);
    read(); // What the socket had taken in before it was ours comes with no signal.
}

void Connection::read() {
    // All are taken first: an answer to a peer that has left makes the socket forget its goodbye.
    QByteArrayList lines;
    while (socket_->canReadLine()) {
        lines << socket_->readLine();
    }
    for (const QByteArray& line : std::as_const(lines)) {
        const std::optional<Message> message = decode(line);
        if (!isOpen_ || !message || --allowance_ < 0) {
            close();
            return;
        }
        heardAt_ = ticks_;
        if (const auto* ping = std::get_if<Ping>(&*message)) {
            answer(*ping);
        } else {
            emit received(*message);
        }
    }
    if (isOpen_ && socket_->bytesAvailable() > longestLine) {
        close();
    }
}

void Connection::answer(const Ping& ping) {
    if (!ping.isEcho) {
        send(Ping{ping.number, true});
    } else if (ping.number == ping_.first) {
        roundTrips_.prepend(clock_() - ping_.second);
        roundTrips_ = roundTrips_.mid(0, roundTripsKept);
    }
}

void Connection::close() {
    if (std::exchange(isOpen_, false)) {
        emit closed();
    }
}

} // namespace quartet::net
