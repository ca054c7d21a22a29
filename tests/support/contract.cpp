#include "tests/support/contract.h"

#include "tests/games/trio/module.h"

namespace quartet::testing {

GameModules contractGames() {
    GameModules games = allModules();
    games.push_back(std::make_unique<trio::Module>());
    return games;
}

void addRowForEachGame() {
    QTest::addColumn<GameRules>("rules");
    for (const auto& game : contractGames()) {
        QTest::newRow(game->rules().id.c_str()) << game->rules();
    }
}

std::string currentGame() {
    return currentRules().id;
}

GameRules currentRules() {
    QFETCH_GLOBAL(GameRules, rules);
    return rules;
}

} // namespace quartet::testing
