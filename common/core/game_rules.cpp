#include "common/core/game_rules.h"

#include <algorithm>

namespace quartet {

bool GameRules::hasMode(std::string_view mode) const {
    return std::ranges::find(modes, mode) != modes.end();
}

void GameRules::check(const Setup& setup) const {
    if (setup.rulesVersion < 1 || setup.rulesVersion > version) {
        throw InvalidData("version " + std::to_string(setup.rulesVersion) + " of the " + id +
                          " rules is unknown to this version of Quartet");
    }
    if (!hasMode(setup.category.mode)) {
        throw InvalidData(id + " has no mode '" + setup.category.mode + "'");
    }
}

bool GameRules::isScore(const Standing& standing) const {
    return standing.isOver() || (genre == Genre::Arcade && standing.score > 0);
}

bool GameRules::isBetter(const Standing& challenger, const Standing& holder) const {
    if (challenger.score == holder.score) {
        return challenger.effort < holder.effort;
    }
    return (challenger.score > holder.score) == (genre == Genre::Arcade);
}

std::string GameRules::saveSlot(const Category& category) const {
    if (genre != Genre::Puzzle) {
        return {};
    }
    const std::string series = seriesOf != nullptr ? seriesOf(category) : std::string();
    return series.empty() ? category.board : series;
}

} // namespace quartet
