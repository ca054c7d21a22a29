#pragma once

#include "common/core/step_clock.h"
#include "common/storage/store.h"
#include "common/ui/play/game_module.h"
#include "common/ui/play/preferences.h"

namespace quartet {

/// What the window and its pages work with. All that it refers to outlives them.
struct Context {
    const GameModules& games;
    Store& store;
    Preferences& preferences;
    Clock clock = steadyTime;
    /// Gives every new game this seed instead of a random one.
    std::optional<std::uint64_t> seed{};
    std::function<QDate()> today = QDate::currentDate;

    /// The profile that is signed in, or the guest.
    Participant player{};

    /// The window, once there is one.
    Launcher* launcher = nullptr;

    AppServices services() const {
        return {store, preferences.settings(), preferences, *launcher, clock, player, seed, today};
    }
    /// The id must be in the catalogue.
    const GameModule& game(std::string_view id) const {
        return **std::ranges::find(games, id, [](const auto& game) { return game->rules().id; });
    }
};

} // namespace quartet
