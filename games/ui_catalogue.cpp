#include "games/ui_catalogue.h"

#include "games/duel/ui/module.h"
#include "games/fish/ui/module.h"
#include "games/snake/ui/module.h"
#include "games/sokoban/ui/module.h"

namespace quartet {

GameModules allModules() {
    GameModules modules;
    modules.push_back(std::make_unique<snake::Module>());
    modules.push_back(std::make_unique<duel::Module>());
    modules.push_back(std::make_unique<fish::Module>());
    modules.push_back(std::make_unique<sokoban::Module>());
    return modules;
}

} // namespace quartet
