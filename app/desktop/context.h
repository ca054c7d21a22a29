#pragma once

#include "app/desktop/preferences.h"
#include "common/core/step_clock.h"
#include "common/store/store.h"
#include "common/ui/game_module.h"

namespace quartet {

/// What the window and its pages work with. All that it refers to outlives them.
struct Context {
    const GameModules& games;
    Store& store;
    Preferences& preferences;
    Clock clock = steadyTime;
    /// Gives every new game this seed instead of a random one.
    std::optional<std::uint64_t> seed{};

    QList<Score> bestsIn(const GameModule& game) const { return store.bestScores(game.rules()); }
};

} // namespace quartet
