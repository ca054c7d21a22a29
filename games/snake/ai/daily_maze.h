#pragma once

#include "common/core/random.h"

#include <string>

namespace quartet::snake {

/// What a generated maze holds beside walls and ponds.
struct MazePieces {
    /// In trails round the walls, on a larger board.
    bool hasBerries = false;
    /// A locked room of berries in the middle of that board.
    bool hasVault = false;
    bool hasPortals = false;
    int rollerPairs = 0;
    /// At most two.
    int rivals = 0;
};

/// The board of a level file, whose walls are alike in all four quarters. They stand two cells
/// apart, so that there is no dead end.
std::string generateMaze(const MazePieces& pieces, Random& random);

} // namespace quartet::snake
