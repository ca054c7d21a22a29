#include "games/sokoban/ai/generator/measure.h"

#include "games/sokoban/rules/game.h"

#include <algorithm>

namespace quartet::sokoban {

Measure measure(const Board& board, std::span<const Direction> moves) {
    Game game(board);
    Measure result;
    Cell lastBox{-1, -1};
    Direction lastPush = Direction::Up;
    for (const Direction direction : moves) {
        const Event event = game.perform(commandFor(direction));
        if (event.kind == Event::Kind::Moved && event.move.pushed) {
            const bool isSameBox = game.keeper() == lastBox;
            result.boxChanges += isSameBox ? 0 : 1;
            result.boxLines += isSameBox && direction == lastPush ? 0 : 1;
            lastBox = game.keeper() + direction;
            lastPush = direction;
        }
    }
    result.moves = game.moves();
    result.pushes = game.pushes();
    return result;
}

Rating rate(const Measure& solution) {
    // The least intricacy of each rating after the first.
    constexpr std::array thresholds{10, 28, 53, 130};
    return static_cast<Rating>(std::ranges::upper_bound(thresholds, intricacy(solution)) -
                               thresholds.begin());
}

} // namespace quartet::sokoban
