#include "common/ui/play/app_services.h"

#include "common/ui/play/game_module.h"

namespace quartet {

const GameModule& AppServices::game(std::string_view id) const {
    std::vector<GameRules> rules;
    std::ranges::transform(games, std::back_inserter(rules), &GameModule::rules);
    return *games.at(indexOfGame(rules, id));
}

} // namespace quartet
