#include "games/snake/rules/level.h"

namespace quartet::snake {

int Level::starsFor(int stepsToWin) const {
    if (!starLimits || stepsToWin <= starLimits->third) {
        return 3;
    }
    return stepsToWin <= starLimits->second ? 2 : 1;
}

std::string_view worldId(World world) {
    constexpr std::array<std::string_view, 5> ids{"garden", "cave", "temple", "glacier", "jungle"};
    return ids.at(static_cast<std::size_t>(world));
}

} // namespace quartet::snake
