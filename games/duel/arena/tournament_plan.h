#pragma once

#include "games/duel/arena/kept_tournament.h"

namespace quartet::duel {

/// Who plays and how, as the JSON that the database keeps.
QString writePlan(const Tournament& plan, const QStringList& names);

/// A tournament without id or games, or nothing if the text is no plan. A registered bot has the
/// name and the program that it has now, and the limits that it began with.
std::optional<KeptTournament> readPlan(const QString& text, const QList<OutsideBot>& registered,
                                       const DataFolder& folder);

} // namespace quartet::duel
