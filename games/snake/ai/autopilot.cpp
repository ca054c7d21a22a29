#include "games/snake/ai/autopilot.h"

#include "games/snake/ai/perfect.h"
#include "games/snake/ai/scout.h"

namespace quartet::snake {

Sight sightOf(const Game& game) {
    Sight sight{game.board(), game.body(), {}, {}};
    for (const Food& food : game.foods()) {
        sight.foods.push_back(food.cell);
    }
    if (const auto& feast = game.feast()) {
        for (const Rock& rock : feast->rocks()) {
            sight.rocks.push_back(rock.cell);
        }
    }
    return sight;
}

std::unique_ptr<Autopilot> makeAutopilot(Strategy strategy) {
    if (strategy == Strategy::Scout) {
        return std::make_unique<Scout>();
    }
    return std::make_unique<Perfect>();
}

} // namespace quartet::snake
