#pragma once

#include "games/sokoban/formats/collection.h"
#include "games/sokoban/formats/limits.h"
#include "games/sokoban/formats/sok_lines.h"

#include <span>

namespace quartet::sokoban {

/// Takes the collection's title, author and notes from the text before its first level.
void readFileNotes(Collection& collection, std::span<const TextLine> lines);

/// Takes a level's title, author, solutions and notes from the text that belongs to it. A `Title:`
/// replaces the title that it has. Throws InvalidData if `quota` runs out.
void readLevelNotes(Entry& level, std::span<const TextLine> lines, ReadQuota& quota);

/// Whether the text starts with a key that is common in notes, as `Date: 2002` does and the title
/// `Part 2: The Cellar` does not.
bool hasCommonKey(QStringView text);

/// Whether the text is a word such as `Solution`, which moves are likely to follow.
bool announcesMoves(QStringView text);

} // namespace quartet::sokoban
