#include "games/duel/ai/easy_bot.h"

#include "games/duel/ai/reachable_cells.h"

#include <limits>

namespace quartet::duel {
namespace {

/// The turns, up to the lookahead, that the snake can last if it begins with this move.
int lifeAfter(const Position& position, Side side, Direction move, int lookahead) {
    const Square next = position.head(side) + move;
    const Bitboard otherMoves = neighbours(bitboardOf(position.head(side))) - bitboardOf(next);
    const ReachableCells room(position, side, lookahead, position.ground() - otherMoves);
    return room.longestPath(std::numeric_limits<int>::max()).length;
}

} // namespace

Direction EasyBot::choose(const Game& game, Side side, const Budget& /*budget*/) {
    const Direction heading = game.snake(side).heading;
    if (game.result().isOver()) {
        return heading;
    }
    const Position position(game);
    Direction best = heading;
    double bestMerit = 0;
    for (const Direction move : position.safeMoves(side)) {
        const double preference = random_.between(0, 1) +
                                  habits_.stubbornness * likingFor(habits_.style, game, side, move);
        const double merit = lifeAfter(position, side, move, habits_.lookahead) +
                             preference / (1 + habits_.stubbornness);
        if (merit > bestMerit) {
            bestMerit = merit;
            best = move;
        }
    }
    return best;
}

} // namespace quartet::duel
