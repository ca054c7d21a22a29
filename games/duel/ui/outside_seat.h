#pragma once

#include "common/ui/play/game_module.h"
#include "games/duel/arena/background_bot.h"

namespace quartet::duel {

/// An outside bot for a game in the window. If it cannot play, a dialog says why and the game
/// waits, so that a slip in its source is not a lost match.
std::shared_ptr<BackgroundBot> seatOutsideBot(const Entrant& entrant, Side side,
                                              const GameModule& game, Launcher& launcher);

} // namespace quartet::duel
