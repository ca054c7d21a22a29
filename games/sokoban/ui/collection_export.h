#pragma once

#include "games/sokoban/ui/desk.h"
#include "games/sokoban/ui/level_model.h"

namespace quartet::sokoban {

/// Writes a collection to a file, with the player's best solutions added to its levels.
class CollectionExport {
    Q_DECLARE_TR_FUNCTIONS(quartet::sokoban::CollectionExport)

public:
    static void ask(QWidget* parent, const Desk& desk, const LevelModel& model);

private:
    static Collection withSolutions(const Desk& desk, const LevelModel& model);
};

} // namespace quartet::sokoban
