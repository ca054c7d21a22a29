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
    const std::vector<GameRules> games = allRules();
    return games.at(indexOfGame(games, gameId));
}

} // namespace quartet
