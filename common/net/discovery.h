#pragma once

#include "common/net/address.h"
#include "common/net/message.h"

#include <QTimer>
#include <QUdpSocket>

/// How a list of games fills by itself: hosts broadcast on each of their networks, and whoever is
/// looking listens. Nothing is ever sent in answer to a datagram.
namespace quartet::net {

inline constexpr quint16 discoveryPort = 47471;

/// 128 bits from the system's generator, in hexadecimal.
QString randomToken();

class Announcer {
public:
    /// It keeps to the network on which the host listens, unless that is all of them.
    explicit Announcer(const QHostAddress& listening);

    /// Called every tickLength. It fills in the id.
    void tick(Announcement announcement);

private:
    QHostAddress listening_;
    QUdpSocket socket_;
    QString id_ = randomToken();
    int ticks_ = 0;
};

class GameFinder : public QObject {
    Q_OBJECT

public:
    static constexpr int mostGames = 32;
    /// A game is dropped when it has not been heard of for so many seconds.
    static constexpr int secondsListed = 4;

    struct Found {
        Announcement announcement;
        /// Where it was first heard from.
        QHostAddress address;
        int age = 0;
    };

    /// Listens at once, for hosts of the game with this id.
    explicit GameFinder(QString game, QObject* parent = nullptr);

    /// Empty unless it cannot listen.
    QString problem() const;
    const std::vector<Found>& games() const { return games_; }

signals:
    void changed();

private:
    void read();
    void note(const Announcement& announcement, const QHostAddress& sender);
    void age();

    QString game_;
    QUdpSocket socket_;
    QTimer timer_;
    std::vector<Found> games_;
};

} // namespace quartet::net
