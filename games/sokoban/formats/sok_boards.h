#pragma once

#include "games/sokoban/formats/limits.h"
#include "games/sokoban/formats/sok_lines.h"

#include <span>

namespace quartet::sokoban {

/// The runs of lines that are boards, sound or faulty, in order. Banners and rules that are drawn
/// with the same symbols are not. Throws InvalidData if there are too many.
std::vector<std::span<const TextLine>> findBoards(const TextLines& lines, ReadQuota& quota);

} // namespace quartet::sokoban
