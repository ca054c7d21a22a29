#include "games/catalogue.h"

#include "games/duel/rules/rules.h"
#include "games/fish/rules/rules.h"
#include "games/snake/rules/rules.h"
#include "games/sokoban/rules/rules.h"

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

bool verify(const Record& record) {
    const GameRules game = rulesOf(record.setup.category.game);
    game.check(record.setup);
    return replay(record, *game.create(record.setup));
}

} // namespace quartet
