#pragma once

#include "common/core/game_rules.h"
#include "common/core/replay.h"
#include "common/storage/attachment.h"
#include "common/storage/store.h"

namespace quartet {

/// Keeps the replay with a saved game that races against it, since a friend's file may go away.
Attachment attachGhost(const Replay& ghost);

/// What the saved game of this set-up races against, if anything. It has been verified.
std::optional<Replay> savedGhost(Store& store, const GameRules& game, const Setup& saved);

} // namespace quartet
