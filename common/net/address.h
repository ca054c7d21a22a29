#pragma once

#include <QHostAddress>

#include <optional>

namespace quartet::net {

inline constexpr quint16 usualPort = 47470;

/// Whether QUARTET_NETWORK=loopback keeps the program to this computer.
bool isConfined();

struct Address {
    /// A numeric address or a name.
    QString host;
    quint16 port = usualPort;

    /// From "HOST", "HOST:PORT" or "[IPV6]:PORT". Empty for anything else.
    static std::optional<Address> fromText(const QString& text);
    /// Without the port, if that is the usual one.
    QString toText() const;
    /// Judged without looking a name up.
    bool isLoopback() const;
};

/// With IPv4 in its own form, also if it has come through an IPv6 socket.
QHostAddress plainAddress(const QHostAddress& address);

/// This computer's IPv4 address on each network that is up, with the length of its prefix.
/// Loopback comes last, and alone while the program is confined.
QList<std::pair<QHostAddress, int>> ownNetworks();

/// The oldest of the items from the address that has the most, which is the one to drop for a
/// newcomer: a flood then only pushes itself out.
template <typename Items, typename AddressOf>
auto mostCrowded(Items& items, AddressOf addressOf) {
    return std::ranges::max_element(items, {}, [&](const auto& item) {
        return std::ranges::count(items, std::invoke(addressOf, item), addressOf);
    });
}

} // namespace quartet::net
