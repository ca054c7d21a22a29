#include "games/sokoban/rules/rules.h"

#include "common/core/daily.h"
#include "games/sokoban/rules/game.h"

namespace quartet::sokoban {

GameRules rules() {
    // Easy levels teach the game, so they come first.
    return {.id = "sokoban",
            .modes = {{.id = classicMode,
                       .ranking = Ranking::FewestMoves,
                       .saveSlot = SaveSlot::PerBoard,
                       .seedSource = SeedSource::None,
                       .usualDifficulty = Difficulty::Easy},
                      {.id = endlessMode,
                       .ranking = Ranking::FewestMoves,
                       .saveSlot = SaveSlot::PerDifficulty,
                       .seedSource = SeedSource::Number,
                       .usualDifficulty = Difficulty::Easy,
                       .options = {{numberOption, Option::Kind::Text}}},
                      {.id = dailyMode,
                       .ranking = Ranking::FewestMoves,
                       .saveSlot = SaveSlot::PerBoard,
                       .seedSource = SeedSource::Date,
                       .hasDifficulty = false,
                       .usualDifficulty = Difficulty::Easy,
                       .options = {{dayOption, Option::Kind::Text}}}},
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
