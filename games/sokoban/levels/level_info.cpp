#include "games/sokoban/levels/level_info.h"

#include "games/sokoban/formats/level_file.h"

namespace quartet::sokoban {

std::optional<int> LevelInfo::starsOf(const Game& solved) const {
    if (!par) {
        return std::nullopt;
    }
    return solved.isAssisted() ? 0 : starsFor(solved.moves(), *par);
}

QString LevelInfo::explain(const Game& solved) const {
    if (!par) {
        return {};
    }
    if (solved.isAssisted()) {
        return tr("Solve it on your own to earn stars.");
    }
    switch (starsFor(solved.moves(), *par)) {
    case 1:
        return tr("Two stars take %L1 moves or fewer, and three take %L2.")
            .arg(twoStarLimit(*par))
            .arg(*par);
    case 2:
        return tr("Three stars take %Ln move(s) or fewer.", nullptr, *par);
    default:
        return tr("Within the par of %Ln move(s).", nullptr, *par);
    }
}

} // namespace quartet::sokoban
