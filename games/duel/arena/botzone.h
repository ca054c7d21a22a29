#pragma once

#include "games/duel/rules/game.h"

#include <QByteArray>
#include <QJsonObject>
#include <QMap>
#include <QString>

#include <chrono>

/// Botzone's JSON protocol for its Snake game, from the host's end and from the bot's.
/// Every message is compact JSON without a line end.
namespace quartet::duel::botzone {

/// The line with which a bot asks to stay alive after its reply.
inline constexpr QByteArrayView keepRunningLine = ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<";

inline constexpr qsizetype longestDebug = 1024;
inline constexpr qsizetype longestData = qsizetype{100} * 1024;

/// Botzone's x counts rows from the bottom and its y columns from the left, both from 1.
constexpr Cell cellAt(int x, int y, GridSize size) {
    return {y - 1, size.height - x};
}

int codeOf(Direction direction);
/// Nothing unless the code is from 0 to 3.
std::optional<Direction> directionFromCode(int code);

/// What a bot has asked its host to hand back. Null where it has asked for nothing.
struct Memory {
    /// Until the next turn.
    QJsonValue data{};
    /// From match to match.
    QJsonValue globalData{};
    /// Each `response` whole, by the number of turns before it. Others are made from the moves.
    QMap<int, QJsonObject> responses{};
};

/// What a request says of the turn's limits.
struct Allowance {
    std::chrono::milliseconds time{};
    int memoryMib = 0;
};

struct Reply {
    /// A whole number that is no direction hits a wall, as it does before Botzone's judge.
    Move move;
    QJsonObject response{};
    QString debug{};
    Memory memory{};
};

struct Position {
    Game game;
    /// Whose move is asked for.
    Side side;
};

/// The whole match so far, for a bot that has just been started.
QByteArray fullRequest(const Game& game, Side side, const Memory& memory = {},
                       const std::optional<Allowance>& allowance = std::nullopt);
/// Only the rival's last move, for a bot that kept running. Needs a game past its first turn.
QByteArray newestRequest(const Game& game, Side side);
/// Throws InvalidData, with a message in the user's language.
Reply readReply(const QByteArray& line);

/// Throws InvalidData unless the line is a match that is still going on.
Position readFullRequest(const QByteArray& line);
/// The rival's last move. Throws InvalidData.
Direction readNewestRequest(const QByteArray& line);
QByteArray replyWith(Direction direction);

} // namespace quartet::duel::botzone
