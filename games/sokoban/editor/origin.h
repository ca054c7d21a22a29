#pragma once

#include <QString>

namespace quartet::sokoban::editor {

/// A level in one of the player's own collections, which Save replaces.
struct Origin {
    QString collectionId;
    int index = 0;
};

} // namespace quartet::sokoban::editor
