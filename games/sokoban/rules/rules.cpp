#include "games/sokoban/rules/rules.h"

#include "games/sokoban/rules/game.h"

namespace quartet::sokoban {

GameRules rules() {
    return {.id = "sokoban",
            .modes = {classicMode},
            .genre = Genre::Puzzle,
            .create = [](const Setup& setup) -> std::unique_ptr<Simulation> {
                return std::make_unique<Game>(Board::fromText(setup.layout));
            }};
}

Setup setupFor(const Board& board, Difficulty difficulty) {
    const GameRules game = rules();
    return {.category = {game.id, classicMode, difficulty, board.key()},
            .rulesVersion = game.version,
            .layout = board.toText()};
}

} // namespace quartet::sokoban
