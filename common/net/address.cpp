#include "common/net/address.h"

#include <QNetworkInterface>
#include <QUrl>

namespace quartet::net {

bool isConfined() {
    return qEnvironmentVariable("QUARTET_NETWORK") == "loopback";
}

std::optional<Address> Address::fromText(const QString& text) {
    if (const QHostAddress numeric(text.trimmed());
        numeric.protocol() == QAbstractSocket::IPv6Protocol) {
        return Address{numeric.toString()};
    }
    QUrl url;
    url.setAuthority(text.trimmed(), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || !url.userInfo().isEmpty() || url.port() == 0) {
        return std::nullopt;
    }
    return Address{url.host(), static_cast<quint16>(url.port(usualPort))};
}

QString Address::toText() const {
    QUrl url;
    url.setHost(host);
    url.setPort(port == usualPort ? -1 : port);
    return url.authority();
}

bool Address::isLoopback() const {
    return host == "localhost" || QHostAddress(host).isLoopback();
}

QHostAddress plainAddress(const QHostAddress& address) {
    bool isVersion4 = false;
    const quint32 bits = address.toIPv4Address(&isVersion4);
    return isVersion4 ? QHostAddress(bits) : address;
}

QList<std::pair<QHostAddress, int>> ownNetworks() {
    QList<std::pair<QHostAddress, int>> networks;
    for (const QNetworkInterface& card :
         isConfined() ? QList<QNetworkInterface>() : QNetworkInterface::allInterfaces()) {
        for (const QNetworkAddressEntry& entry : card.addressEntries()) {
            if (card.flags().testFlag(QNetworkInterface::IsRunning) && !entry.ip().isLoopback() &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol) {
                networks.append({entry.ip(), entry.prefixLength()});
            }
        }
    }
    return networks << std::pair(QHostAddress(QHostAddress::LocalHost), 8);
}

} // namespace quartet::net
