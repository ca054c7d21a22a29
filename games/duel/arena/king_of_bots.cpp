#include "games/duel/arena/king_of_bots.h"

#include <QByteArrayList>

#include <algorithm>

namespace quartet::duel::kingOfBots {
namespace {

constexpr std::array directionsByDigit{Direction::Up, Direction::Right, Direction::Down,
                                       Direction::Left};

/// With the outer wall.
QByteArray cellsOf(const Map& map) {
    QByteArray cells;
    for (int y = -1; y <= map.size.height; ++y) {
        for (int x = -1; x <= map.size.width; ++x) {
            cells += map.isOpen({x, y}) ? '0' : '1';
        }
    }
    return cells;
}

QByteArrayList snakeOf(const Game& game, Side side) {
    QByteArray steps;
    for (const BySide<Move>& turn : game.history()) {
        const Direction direction = std::get<Direction>(turn[side]);
        steps += QByteArray::number(std::ranges::find(directionsByDigit, direction) -
                                    directionsByDigit.begin());
    }
    const Cell start = game.map().start(side);
    return {QByteArray::number(start.y + 1), QByteArray::number(start.x + 1), '(' + steps + ')'};
}

} // namespace

QByteArray request(const Game& game, Side side) {
    return (QByteArrayList{cellsOf(game.map())} + snakeOf(game, side) + snakeOf(game, other(side)))
        .join('#');
}

std::optional<Move> readReply(const QByteArray& line) {
    bool isNumber = false;
    const qint64 digit = line.toLongLong(&isNumber);
    if (!isNumber) {
        return std::nullopt;
    }
    if (digit < 0 || digit >= std::ssize(directionsByDigit)) {
        return Fault::HitWall;
    }
    return directionsByDigit.at(static_cast<std::size_t>(digit));
}

} // namespace quartet::duel::kingOfBots
