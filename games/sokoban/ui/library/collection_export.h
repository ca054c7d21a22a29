#pragma once

#include "games/sokoban/ui/library/level_model.h"
#include "games/sokoban/ui/sokoban_context.h"

namespace quartet::sokoban {

/// Writes a collection to a file, with the player's best solutions added to its levels.
class CollectionExport {
    Q_DECLARE_TR_FUNCTIONS(quartet::sokoban::CollectionExport)

public:
    static void ask(QWidget* parent, const SokobanContext& context, const LevelModel& model);

private:
    static Collection withSolutions(const SokobanContext& context, const LevelModel& model);
};

} // namespace quartet::sokoban
