#include "common/net/discovery.h"

#include "common/net/connection.h"

#include <QNetworkDatagram>
#include <QNetworkProxy>
#include <QRandomGenerator>

#include <span>

namespace quartet::net {
namespace {

constexpr qint64 longestDatagram = 1024;
/// Then the event loop has its turn again, also in a flood.
constexpr int datagramsAtOnce = 64;

QHostAddress broadcastOf(const std::pair<QHostAddress, int>& network) {
    const auto hostBits =
        static_cast<quint32>((quint64{1} << static_cast<unsigned>(32 - network.second)) - 1);
    return QHostAddress(network.first.toIPv4Address() | hostBits);
}

} // namespace

QString randomToken() {
    std::array<quint32, 4> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return QByteArrayView(std::as_bytes(std::span(words))).toByteArray().toHex();
}

Announcer::Announcer(const QHostAddress& listening) : listening_(listening) {
    socket_.setProxy(QNetworkProxy::NoProxy);
    socket_.bind(listening_ == QHostAddress::Any ? QHostAddress::AnyIPv4 : listening_);
}

void Announcer::tick(Announcement announcement) {
    if (ticks_++ % ticksPerSecond == 0) {
        announcement.id = id_;
        for (const auto& network : ownNetworks()) {
            if (listening_ == QHostAddress::Any || listening_.isInSubnet(network)) {
                socket_.writeDatagram(encode(announcement), broadcastOf(network), discoveryPort);
            }
        }
    }
}

GameFinder::GameFinder(QString game, QObject* parent)
    : QObject(parent), game_(std::move(game)), socket_(this), timer_(this) {
    socket_.setProxy(QNetworkProxy::NoProxy);
    socket_.bind(isConfined() ? broadcastOf(ownNetworks().last()) : QHostAddress::AnyIPv4,
                 discoveryPort, QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint);
    connect(&socket_, &QUdpSocket::readyRead, this, &GameFinder::read);
    connect(&timer_, &QTimer::timeout, this, &GameFinder::age);
    timer_.start(std::chrono::seconds(1));
}

QString GameFinder::problem() const {
    return socket_.state() == QUdpSocket::BoundState ? QString() : socket_.errorString();
}

void GameFinder::read() {
    for (int left = datagramsAtOnce; left > 0 && socket_.hasPendingDatagrams(); --left) {
        const QNetworkDatagram datagram = socket_.receiveDatagram(longestDatagram);
        const std::optional<Message> message = decode(datagram.data());
        const auto* announcement = message ? std::get_if<Announcement>(&*message) : nullptr;
        if (announcement != nullptr && announcement->game == game_) {
            note(*announcement, plainAddress(datagram.senderAddress()));
        }
    }
}

/// Only its first address keeps a game listed, so nobody else can redirect it, and it moves to
/// another network soon after that one has gone.
void GameFinder::note(const Announcement& announcement, const QHostAddress& sender) {
    const auto known = std::ranges::find(games_, announcement, &Found::announcement);
    if (known != games_.end()) {
        known->age = known->address == sender ? 0 : known->age;
        return;
    }
    games_.push_back({announcement, sender});
    if (games_.size() > mostGames) {
        games_.erase(mostCrowded(games_, &Found::address));
    }
    emit changed();
}

void GameFinder::age() {
    if (std::erase_if(games_, [](Found& found) { return ++found.age > secondsListed; }) > 0) {
        emit changed();
    }
}

} // namespace quartet::net
