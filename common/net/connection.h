#pragma once

#include "common/core/step_clock.h"
#include "common/net/message.h"

#include <QTcpSocket>

#include <memory>

namespace quartet::net {

/// Timeouts count ticks, not time, so that a program that was suspended does not drop its peers.
inline constexpr std::chrono::milliseconds tickLength{250};
inline constexpr int ticksPerSecond = 4;

/// One socket that carries messages. It closes when its peer sends junk, floods it, stops reading
/// or falls silent.
class Connection : public QObject {
    Q_OBJECT

public:
    static constexpr int silentTicks = 5 * ticksPerSecond;
    /// A peer may send so many messages at once, and so many more with each tick. Answers to the
    /// game's own moves and steps come on top.
    static constexpr int burst = 100;
    static constexpr int messagesPerTick = 15;

    /// Lets go later, since one of its own signals may be why it is dropped.
    struct Closer {
        void operator()(Connection* connection) const;
    };
    using Pointer = std::unique_ptr<Connection, Closer>;

    /// It takes the socket over, which may still be connecting.
    Connection(QTcpSocket* socket, Clock clock);

    QHostAddress peer() const { return peer_; }
    /// Why the socket has failed.
    QString errorText() const { return socket_->errorString(); }
    /// Whether any message has come.
    bool hasHeard() const { return heardAt_.has_value(); }
    /// The least of the latest pings'.
    Duration roundTrip() const;

    void send(const Message& message);
    /// Called by its owner every tickLength.
    void tick();
    /// Hands on what has arrived, without waiting for the event loop.
    void readNow();

signals:
    void received(const quartet::net::Message& message);
    void closed();

private:
    void read();
    void answer(const Ping& ping);
    void close();

    QTcpSocket* socket_;
    Clock clock_;
    QHostAddress peer_;
    bool isOpen_ = true;
    int allowance_ = burst;
    int ticks_ = 0;
    std::optional<int> heardAt_;
    /// The tick of the latest ping, which is also its number, and its time.
    std::pair<int, Duration> ping_{-1, {}};
    QList<Duration> roundTrips_;
};

} // namespace quartet::net
