#pragma once

class QTableView;

namespace quartet::duel {

class StandingsModel;

/// Shows the standings, with each cell of the cross table shaded by the points taken.
QTableView* makeStandingsTable(StandingsModel* model);

} // namespace quartet::duel
