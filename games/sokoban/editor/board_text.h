#pragma once

#include "games/sokoban/editor/draft.h"
#include "games/sokoban/formats/collection.h"

namespace quartet::sokoban::editor {

/// An entry without rows gives an empty room. Throws InvalidData for one that is too large.
Draft draftOf(const Entry& entry);
Entry entryOf(const Draft& draft);

/// Reads a bare drawing, however unfinished, or else the first level of a level file's text.
/// Throws InvalidData with a translated cause.
Draft pastedDraft(const QString& text);

} // namespace quartet::sokoban::editor
