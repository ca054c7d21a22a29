#include "common/core/game_rules.h"

#include <algorithm>

namespace quartet {

bool GameRules::hasMode(std::string_view mode) const {
    return std::ranges::find(modes, mode) != modes.end();
}

void GameRules::check(const Setup& setup) const {
    if (setup.rulesVersion < 1 || setup.rulesVersion > version) {
        throw InvalidData(
            Phrase("Rules", "version %1 of the %2 rules is unknown to this version of Quartet"),
            setup.rulesVersion, id);
    }
    if (!hasMode(setup.category.mode)) {
        throw InvalidData(Phrase("Rules", "%1 has no mode '%2'"), id, setup.category.mode);
    }
}

bool GameRules::isScore(const Result& standing) const {
    return standing.isOver() || (genre == Genre::Arcade && standing.score > 0);
}

bool GameRules::isBetter(const Result& challenger, const Result& holder) const {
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
