#include "games/fish/rules/rules.h"

#include "games/fish/rules/classic_game.h"
#include "games/fish/rules/journey.h"

namespace quartet::fish {

GameRules rules() {
    return {
        .id = "fish",
        .modes = {{.id = classicMode},
                  {.id = journeyMode},
                  {.id = togetherMode, .seats = {.fewest = 2, .most = 2, .areTeam = true}},
                  {.id = calmMode, .hasDifficulty = false}},
        .create = [](const Setup& setup) -> std::unique_ptr<Simulation> { return newSea(setup); },
        .firstOffer = journeyMode};
}

std::unique_ptr<Sea> newSea(const Setup& setup) {
    const Category& category = setup.category;
    if (category.mode == classicMode) {
        return std::make_unique<ClassicGame>(category.difficulty, setup.seed);
    }
    const Voyage perilous = category.mode == togetherMode ? Voyage::Together : Voyage::Alone;
    return std::make_unique<Journey>(category.mode == calmMode ? Voyage::Calm : perilous,
                                     category.difficulty, setup.seed);
}

} // namespace quartet::fish
