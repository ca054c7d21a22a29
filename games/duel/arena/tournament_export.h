#pragma once

#include "games/duel/arena/kept_tournament.h"

namespace quartet::duel {

/// Writes JSON, CSV or HTML, as the path ends. The file is replaced whole or not at all.
/// Throws InvalidData.
void exportTournament(const KeptTournament& tournament, const QString& path);

/// Throws as exportTournament() would, but changes nothing.
void checkExportable(const QString& path);

} // namespace quartet::duel
