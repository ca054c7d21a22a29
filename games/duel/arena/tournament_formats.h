#pragma once

#include "games/duel/arena/kept_tournament.h"

/// A tournament for other programs, in UTF-8. Whatever a bot is called, its name stays text.
namespace quartet::duel {

/// The options, the standings and every game.
QByteArray toJson(const KeptTournament& tournament);
/// The standings, with the points taken from each place.
QByteArray toCsv(const KeptTournament& tournament);
/// A page in the user's language, with those standings and every game.
QByteArray toHtml(const KeptTournament& tournament);

} // namespace quartet::duel
