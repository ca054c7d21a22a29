#include "games/duel/ai/style.h"

#include <algorithm>
#include <cmath>

namespace quartet::duel {

double likingFor(Style style, const Game& game, Side side, Direction move) {
    const Snake& own = game.snake(side);
    const Cell next = own.body.front() + move;
    const auto nears = [&](double x, double y) {
        // Unlike hypot(), a square root is the same on every machine.
        const auto distance = [=](Cell cell) {
            return std::sqrt((cell.x - x) * (cell.x - x) + (cell.y - y) * (cell.y - y));
        };
        return (1 + distance(own.body.front()) - distance(next)) / 2;
    };
    const Cell rival = game.snake(other(side)).body.front();
    const GridSize size = game.map().size;
    const auto isWall = [&](Direction way) { return !game.map().isOpen(next + way); };
    switch (style) {
    case Style::Straight:
        return move == own.heading ? 1 : 0;
    case Style::Zigzag:
        return move == own.heading ? 0 : 1;
    case Style::AlongWalls:
        return std::ranges::any_of(allDirections, isWall) ? 1 : 0;
    case Style::Chasing:
        return nears(rival.x, rival.y);
    case Style::Fleeing:
        return 1 - nears(rival.x, rival.y);
    case Style::Central:
        return nears((size.width - 1) / 2.0, (size.height - 1) / 2.0);
    case Style::Plain:
        break;
    }
    return 0;
}

} // namespace quartet::duel
