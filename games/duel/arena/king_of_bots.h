#pragma once

#include "games/duel/rules/game.h"

#include <QByteArray>

/// The protocol of the King of Bots course project, from the host's end.
namespace quartet::duel::kingOfBots {

/// The whole match so far, without a line end. Needs a map of the usual size.
QByteArray request(const Game& game, Side side);

/// A number that is no direction hits a wall. Nothing if the line is not a whole number.
std::optional<Move> readReply(const QByteArray& line);

} // namespace quartet::duel::kingOfBots
