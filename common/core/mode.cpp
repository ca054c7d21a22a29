#include "common/core/mode.h"

#include <algorithm>

namespace quartet {

bool Mode::isWorthKeeping(std::span<const Result> results) const {
    return std::ranges::any_of(results, [this](const Result& result) {
        const bool scoresOnTheWay =
            ranking == Ranking::MostPoints || ranking == Ranking::FastestWin;
        return result.isOver() || (scoresOnTheWay && result.score > 0);
    });
}

bool Mode::isBetter(const Result& challenger, const Result& holder) const {
    if (challenger.score == holder.score) {
        return challenger.effort < holder.effort;
    }
    return (challenger.score > holder.score) == (ranking != Ranking::FewestMoves);
}

std::string Mode::fullName(const Options& chosen) const {
    std::string name = id;
    for (const Option& option : options) {
        if (option.kind == Option::Kind::Switch && chosen.contains(option.id)) {
            name += '-' + option.id;
        }
    }
    return name;
}

std::string Mode::slotOf(const Category& category) const {
    switch (saveSlot) {
    case SaveSlot::PerBoard:
        return isSeries() ? id + '-' + category.board : category.board;
    case SaveSlot::PerDifficulty:
        return fullName(category.options) + '-' + std::string(difficultyId(category.difficulty));
    case SaveSlot::PerMode:
        break;
    }
    return fullName(category.options);
}

} // namespace quartet
