#pragma once

#include "games/snake/rules/game.h"

#include <QStringList>

/// Snake positions as text: `@` is the head, `*` the apple, and each of `^>v<` a segment pointing
/// to the one ahead of it.
namespace quartet::testing {

inline constexpr QStringView snakeArrows = u"^>v<";

inline snake::Game snakeGame(const QStringList& rows, snake::Edges edges = snake::Edges::Walls,
                             std::uint64_t seed = 1) {
    const GridSize size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    snake::Body body;
    std::optional<Cell> apple;
    size.forEachCell([&](Cell cell) {
        if (rows[cell.y][cell.x] == '@') {
            body.push_back({cell});
        } else if (rows[cell.y][cell.x] == '*') {
            apple = cell;
        }
    });
    for (std::size_t known = 0; known < body.size(); ++known) {
        for (const Direction direction : allDirections) {
            const Cell behind = size.wrapped(body[known].cell - direction);
            if (rows[behind.y][behind.x] == snakeArrows[static_cast<int>(direction)]) {
                body[known].heading = direction;
                body.push_back({behind, direction});
            }
        }
    }
    return {{size, edges}, body, apple, seed};
}

inline QStringList picture(const snake::Game& game) {
    QStringList rows(game.board().size.height, QString(game.board().size.width, '.'));
    QChar symbol = '@';
    for (const snake::Segment& segment : game.body()) {
        rows[segment.cell.y][segment.cell.x] = symbol;
        symbol = snakeArrows[static_cast<int>(segment.heading)];
    }
    if (const auto apple = game.apple()) {
        rows[apple->y][apple->x] = '*';
    }
    return rows;
}

} // namespace quartet::testing
