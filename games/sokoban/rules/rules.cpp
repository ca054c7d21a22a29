#include "games/sokoban/rules/rules.h"

#include "games/sokoban/rules/game.h"

namespace quartet::sokoban {

namespace {

std::string seriesOf(const Category& category) {
    if (category.mode == endlessMode) {
        return category.mode + '-' + std::string(difficultyId(category.difficulty));
    }
    return category.mode == dailyMode ? category.mode : std::string();
}

} // namespace

GameRules rules() {
    return {.id = "sokoban",
            .modes = {classicMode, endlessMode, dailyMode},
            .genre = Genre::Puzzle,
            .create = [](const Setup& setup) -> std::unique_ptr<Simulation> {
                return std::make_unique<Game>(Board::fromText(setup.layout));
            },
            .seriesOf = seriesOf};
}

Setup setupFor(const Board& board, Difficulty difficulty) {
    const GameRules game = rules();
    return {.category = {game.id, classicMode, difficulty, board.key()},
            .rulesVersion = game.version,
            .layout = board.toText()};
}

} // namespace quartet::sokoban
