#include "games/fish/rules/rules.h"

#include "games/fish/rules/game.h"

namespace quartet::fish {

GameRules rules() {
    return {.id = "fish",
            .modes = {classicMode},
            .genre = Genre::Arcade,
            .create = [](const Setup& setup) -> std::unique_ptr<Simulation> {
                return std::make_unique<Game>(setup.category.difficulty, setup.seed);
            }};
}

} // namespace quartet::fish
