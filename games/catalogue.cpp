#include "games/catalogue.h"

#include "games/duel/rules/rules.h"
#include "games/fish/rules/rules.h"
#include "games/snake/rules/rules.h"
#include "games/sokoban/rules/rules.h"

#include <cstdlib>
#include <utility>

namespace quartet {

std::vector<GameRules> allRules() {
    return {snake::rules(), duel::rules(), fish::rules(), sokoban::rules()};
}

GameRules rulesOf(std::string_view gameId) {
    std::string known;
    for (const GameRules& game : allRules()) {
        if (game.id == gameId) {
            return game;
        }
        known += (known.empty() ? "" : ", ") + game.id;
    }
    throw InvalidData(Phrase("Rules", "there is no game '%1'; choose from %2"), gameId, known);
}

bool verify(const Replay& record) {
    const GameRules game = rulesOf(record.setup.category.game);
    game.check(record.setup);
    const std::unique_ptr<Simulation> simulation = game.create(record.setup);
    if (game.genre != Genre::Puzzle) {
        return replay(record, *simulation);
    }
    // A puzzle's score is its place in the history, all of which a single input can retrace.
    constexpr std::int64_t mostMovesMade = 30'000'000;
    std::int64_t movesMade = 0;
    int place = 0;
    return replay(record, *simulation, [&] {
        const int before = std::exchange(place, simulation->result().score);
        movesMade += std::abs(place - before);
        if (movesMade > mostMovesMade) {
            throw InvalidData(
                Phrase("Replay",
                       "with undo and redo, the game is longer than the limit of %1 moves"),
                mostMovesMade);
        }
    });
}

} // namespace quartet
