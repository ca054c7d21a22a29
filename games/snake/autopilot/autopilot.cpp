#include "games/snake/autopilot/autopilot.h"

#include "games/snake/autopilot/perfect.h"
#include "games/snake/autopilot/scout.h"

namespace quartet::snake {

Sight sightOf(const Game& game) {
    Sight sight{game.board(), game.body(), {}, {}};
    if (const auto apple = game.apple()) {
        sight.foods.push_back(*apple);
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
