#pragma once

#include "games/duel/arena/entrant.h"

#include <stop_token>

namespace quartet::duel {

/// Makes a bot of any kind ready to play, and builds its source file if that has changed. The
/// entrant then stays with that build. Blocks, so it is not for the window's thread.
/// Returns why the bot cannot play, with all that a compiler said: many lines of plain text.
std::optional<QString> prepare(Entrant& entrant, const std::stop_token& stop = {});

/// Changes with the bot's program or script, and with the headers of a C++ source. Empty if no such
/// file can be read.
QString fingerprintOf(const BotProgram& program);

} // namespace quartet::duel
