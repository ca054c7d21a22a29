#pragma once

#include "common/core/game_rules.h"
#include "common/core/replay.h"
#include "common/storage/store.h"

namespace quartet {

/// One game's unfinished sessions, for the store's profile. Each lies in the slot that its mode
/// names, and can be read back at once, even while the file cannot be written.
class Saves {
public:
    Saves(Store& store, GameRules game) : store_(store), game_(std::move(game)) {}

    /// If the replay continues what its slot holds, only its new actions are written.
    void save(Replay replay);
    /// Empties the replay's slot and, in the same transaction, enters it among the results if it is
    /// worth keeping.
    void finish(Replay replay);
    /// Does that with whatever lies in the category's slot, to make room for a new game.
    void giveUp(const Category& category);

    std::optional<Replay> find(const Category& category);
    /// The one that was saved last.
    std::optional<Replay> latest();

private:
    Store& store_;
    GameRules game_;
};

} // namespace quartet
