#pragma once

#include "games/sokoban/formats/collection.h"

// What stays good of a level's moves when its board is edited.
namespace quartet::sokoban::editor {

/// Those that still solve it, turned or mirrored if the board has been.
QList<Solution> carriedOver(const QList<Solution>& solutions, const Entry& edited);

/// None, unless the board is the same but for turning and mirroring.
QList<Snapshot> snapshotsCarriedOver(const Entry& level, const Entry& edited);

} // namespace quartet::sokoban::editor
