#pragma once

#include "common/core/action.h"
#include "common/core/setup.h"

#include <QString>

#include <variant>

/// What two programs say to each other: one JSON object a line. docs/reference/network.md has the
/// protocol.
namespace quartet::net {

inline constexpr int protocolVersion = 1;
inline constexpr qsizetype longestLine = qsizetype{16} * 1024;
inline constexpr int mostSeats = 8;

/// A guest's first message on every connection.
struct Hello {
    /// The protocol, the program, the game and its rules. Both ends must have the same.
    QString edition{};
    QString name{};
    /// The only board that its player can play on, if there is such a one.
    QString board{};
    /// Of the seat that it comes back to.
    QString secret{};

    bool operator==(const Hello&) const = default;
};

struct Welcome {
    QString secret{};

    bool operator==(const Welcome&) const = default;
};

struct Refusal {
    enum class Reason { Declined, Full, OtherEdition, OtherRules, UnknownSecret };

    Reason reason = Reason::Declined;

    bool operator==(const Refusal&) const = default;
};

struct Start {
    /// Counts the games at this table, from 1.
    int number = 0;
    /// Only its category, rules, seed and layout are sent, and its participants' names.
    Setup setup{};
    int seat = 0;
    int hostSeat = 0;
    /// How long a bot may think, in milliseconds; 0 leaves that to its owner.
    int moveMs = 0;

    bool operator==(const Start&) const = default;
};

/// A guest's action for the step with this number, from 1.
struct Move {
    int game = 0;
    int step = 0;
    Action action{};

    bool operator==(const Move&) const = default;
};

/// The host has made this step. It is the first that anybody hears of another's action.
struct Step {
    int game = 0;
    int step = 0;
    std::vector<Action> actions{};
    std::uint64_t checksum = 0;

    bool operator==(const Step&) const = default;
};

/// How the sender stands. The host speaks for itself and the other guests.
struct Status {
    int game = 0;
    /// Its player has paused, or not yet started.
    bool isAway = false;
    /// The last step for which its player has chosen.
    int chosen = 0;
    bool wantsRematch = false;

    bool operator==(const Status&) const = default;
};

/// Sent every second, and sent back at once as an echo.
struct Ping {
    int number = 0;
    bool isEcho = false;

    bool operator==(const Ping&) const = default;
};

struct Goodbye {
    bool hasDiverged = false;

    bool operator==(const Goodbye&) const = default;
};

/// A host's datagram, which fills the lists of games.
struct Announcement {
    /// Random, so that a host that is heard on two networks is listed once.
    QString id{};
    QString name{};
    QString game{};
    QString mode{};
    int port = 0;

    bool operator==(const Announcement&) const = default;
};

using Message =
    std::variant<Hello, Welcome, Refusal, Start, Move, Step, Status, Ping, Goodbye, Announcement>;

/// With the end of its line.
QByteArray encode(const Message& message);
/// Empty unless the line is a message within all limits.
std::optional<Message> decode(const QByteArray& line);

/// One line of visible text within a name's length, made from whatever it is given.
QString tidyName(const QString& name);

} // namespace quartet::net
