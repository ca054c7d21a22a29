#include "games/duel/arena/botzone.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <cmath>

namespace quartet::duel::botzone {
namespace {

struct BotReply {
    Q_DECLARE_TR_FUNCTIONS(quartet::duel::BotReply)
};

constexpr std::array directionsByCode{Direction::Down, Direction::Right, Direction::Up,
                                      Direction::Left};

[[noreturn]] void reject(const QString& cause) {
    throw InvalidData(cause.toStdString());
}

QByteArray compact(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

/// A string as it is, and anything else as JSON.
QByteArray textOf(const QJsonValue& value) {
    if (value.isString() || value.isNull()) {
        return value.toString().toUtf8();
    }
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QJsonObject toJson(const Move& move) {
    return {{"direction", codeOf(std::get<Direction>(move))}};
}

QJsonObject toJson(Cell cell, GridSize size) {
    return {{"x", size.height - cell.y}, {"y", cell.x + 1}};
}

QJsonObject toJson(const Map& map, Side side) {
    QJsonArray obstacles;
    for (int x = 1; x <= map.size.height; ++x) {
        for (int y = 1; y <= map.size.width; ++y) {
            if (const Cell cell = cellAt(x, y, map.size); !map.isOpen(cell)) {
                obstacles.append(toJson(cell, map.size));
            }
        }
    }
    QJsonObject board = toJson(map.start(side), map.size);
    board.insert("height", map.size.height);
    board.insert("width", map.size.width);
    board.insert("obstacle", obstacles);
    return board;
}

std::optional<Direction> directionIn(const QJsonValue& move) {
    return directionFromCode(move.toObject().value("direction").toInt(-1));
}

QJsonValue keptField(const QJsonObject& reply, const QString& key) {
    const QJsonValue value = reply.contains(key) ? reply.value(key) : QJsonValue();
    if (textOf(value).size() > longestData) {
        reject(BotReply::tr("“%1” in the reply is longer than %2 KB.")
                   .arg(key)
                   .arg(longestData / 1024));
    }
    return value;
}

QString exampleReply() {
    return QString::fromUtf8(replyWith(Direction::Up));
}

QJsonObject requestObject(const QByteArray& line) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(line, &error);
    if (error.error != QJsonParseError::NoError) {
        reject("the request is not one line of JSON: " + error.errorString());
    }
    return document.object();
}

Direction requestedDirection(const QJsonValue& move) {
    if (const auto direction = directionIn(move)) {
        return *direction;
    }
    reject("a move in the request has no 'direction' from 0 to 3");
}

Cell requestedCell(const QJsonObject& point, GridSize size) {
    const int x = point.value("x").toInt();
    const int y = point.value("y").toInt();
    if (x < 1 || x > size.height || y < 1 || y > size.width) {
        reject(QString("the cell x=%1, y=%2 in the request is off the board").arg(x).arg(y));
    }
    return cellAt(x, y, size);
}

Position openingPosition(const QJsonObject& board) {
    const GridSize size{board.value("width").toInt(), board.value("height").toInt()};
    if (std::min(size.width, size.height) < 2 || size.width > Map::largestSize.width ||
        size.height > Map::largestSize.height) {
        reject(QString("the first request needs a 'height' from 2 to %1 and a 'width' from 2 to %2")
                   .arg(Map::largestSize.height)
                   .arg(Map::largestSize.width));
    }
    Map map{size};
    const QJsonArray obstacles = board.value("obstacle").toArray();
    for (const auto& obstacle : obstacles) {
        map.walls.insert(requestedCell(obstacle.toObject(), size));
    }
    const Cell start = requestedCell(board, size);
    for (const Side side : bothSides) {
        if (map.start(side) == start) {
            return {Game(map, RuleSet::Arena), side};
        }
    }
    reject("the start in the request is neither (1,1) nor (height,width)");
}

} // namespace

int codeOf(Direction direction) {
    return static_cast<int>(std::ranges::find(directionsByCode, direction) -
                            directionsByCode.begin());
}

std::optional<Direction> directionFromCode(int code) {
    if (code < 0 || code >= std::ssize(directionsByCode)) {
        return std::nullopt;
    }
    return directionsByCode.at(static_cast<std::size_t>(code));
}

QByteArray fullRequest(const Game& game, Side side, const Memory& memory,
                       const std::optional<Allowance>& allowance) {
    QJsonArray requests{toJson(game.map(), side)};
    QJsonArray responses;
    for (const BySide<Move>& turn : game.history()) {
        requests.append(toJson(turn[other(side)]));
        responses.append(
            memory.responses.value(static_cast<int>(responses.size()), toJson(turn[side])));
    }
    QJsonObject request{{"requests", requests}, {"responses", responses}};
    if (!memory.data.isNull()) {
        request.insert("data", memory.data);
    }
    if (!memory.globalData.isNull()) {
        request.insert("globaldata", memory.globalData);
    }
    if (allowance) {
        // Botzone names no unit. Seconds taken for milliseconds only hurry a bot; the reverse
        // loses.
        const auto seconds = std::chrono::floor<std::chrono::seconds>(allowance->time).count();
        request.insert("time_limit", std::max<qint64>(1, seconds));
        request.insert("memory_limit", allowance->memoryMib);
    }
    return compact(request);
}

QByteArray newestRequest(const Game& game, Side side) {
    return compact(toJson(game.history().back()[other(side)]));
}

Reply readReply(const QByteArray& line) {
    const QJsonDocument document = QJsonDocument::fromJson(line);
    if (!document.isObject() && line.startsWith('{')) {
        reject(BotReply::tr("The first line printed is not valid JSON. A reply takes one line and "
                            "double quotes, as in %1")
                   .arg(exampleReply()));
    }
    if (!document.isObject()) {
        reject(BotReply::tr("The first line printed is not a JSON object. Print notes on standard "
                            "error, not standard output."));
    }
    const QJsonObject reply = document.object();
    const QJsonObject response = keptField(reply, "response").toObject();
    const QJsonValue code = response.value("direction");
    if (!code.isDouble() || code.toDouble() != std::trunc(code.toDouble())) {
        reject(BotReply::tr("The reply needs a “response” with a number from 0 to 3 as its "
                            "“direction”, as in %1")
                   .arg(exampleReply()));
    }
    const QByteArray debug = reply.contains("debug") ? textOf(reply.value("debug")) : QByteArray();
    const std::optional<Direction> direction = directionIn(response);
    return {direction ? Move(*direction) : Move(Fault::HitWall),
            response,
            QString::fromUtf8(debug.left(longestDebug)),
            {keptField(reply, "data"), keptField(reply, "globaldata")}};
}

Position readFullRequest(const QByteArray& line) {
    const QJsonObject request = requestObject(line);
    const QJsonArray requests = request.value("requests").toArray();
    const QJsonArray responses = request.value("responses").toArray();
    if (requests.size() != responses.size() + 1) {
        reject("the request needs one more entry in 'requests' than in 'responses'");
    }
    Position position = openingPosition(requests.first().toObject());
    for (qsizetype turn = 1; turn < requests.size(); ++turn) {
        BySide<Move> moves;
        moves[position.side] = requestedDirection(responses.at(turn - 1));
        moves[other(position.side)] = requestedDirection(requests.at(turn));
        position.game.step(moves);
        if (position.game.result().isOver()) {
            reject(QString("the match in the request ended on turn %1").arg(turn));
        }
    }
    return position;
}

Direction readNewestRequest(const QByteArray& line) {
    return requestedDirection(requestObject(line));
}

QByteArray replyWith(Direction direction) {
    return compact({{"response", toJson(direction)}});
}

} // namespace quartet::duel::botzone
