#pragma once

#include "common/core/grid.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace quartet::sokoban {

/// A level's starting position.
struct Board {
    static constexpr int longestSide = 255;

    GridSize size;
    CellSet walls;
    /// Where the keeper could walk if there were no boxes. The rest is wall or outside.
    CellSet floor;
    CellSet goals;
    CellSet boxes;
    Cell keeper;

    /// Reads rows of `#@+$*.` and floor. Throws InvalidData for a board that cannot be played.
    static Board fromText(std::string_view text);

    /// Rows without needless indentation or trailing space, so equal boards give equal text.
    std::string toText() const;

    /// Names the board itself, whatever file, title or number it comes with.
    std::string key() const;
    /// The key of the board whose text has this checksum.
    static std::string keyFor(std::uint64_t sum);
    /// The other way round; 0 for what is no key.
    static std::uint64_t sumOf(std::string_view key);
};

} // namespace quartet::sokoban
