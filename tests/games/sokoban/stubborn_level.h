#pragma once

#include <string>

namespace quartet::testing {

/// Easy to solve, but a search for its fewest pushes never ends: each pair needs a detour that the
/// lower bound does not see.
inline std::string stubbornLevel() {
    const std::string wall = "#########################\n";
    const std::string aisle = "#                       #\n";
    std::string text = wall + "#@                      #\n";
    for (int row = 0; row < 5; ++row) {
        text += aisle;
        text += "#  $$  $$  $$   ......  #\n";
        text += aisle;
    }
    return text + aisle + wall;
}

} // namespace quartet::testing
