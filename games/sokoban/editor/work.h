#pragma once

#include "games/sokoban/editor/draft.h"
#include "games/sokoban/formats/collection.h"

#include <optional>

namespace quartet::sokoban::editor {

/// A level in one of the player's own collections, which Save replaces.
struct Origin {
    QString collectionId;
    int index = 0;
};

/// All that the editor needs to go on where it was.
struct Work {
    Draft draft;
    /// The level as it was opened or last saved.
    Entry opened;
    std::optional<Origin> origin;
    /// By Check or a test-play, for the draft.
    QList<Solution> found{};
};

} // namespace quartet::sokoban::editor
