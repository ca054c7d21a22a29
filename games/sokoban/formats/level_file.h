#pragma once

#include "common/core/setup.h"
#include "games/sokoban/formats/collection.h"

#include <QList>
#include <QString>

namespace quartet::sokoban {

/// The moves that a good player can reach: a tenth more than the fewest known.
constexpr int parFor(std::size_t fewestMoves) {
    return static_cast<int>(fewestMoves + fewestMoves / 10);
}

inline constexpr int mostStars = 3;

/// The most moves that earn two stars. Three take par or fewer.
constexpr int twoStarLimit(int par) {
    return par + par / 2;
}

/// Any solution earns one.
constexpr int starsFor(int moves, int par) {
    if (moves <= par) {
        return mostStars;
    }
    return moves <= twoStarLimit(par) ? 2 : 1;
}

struct Level {
    Board board;
    QString title{};
    Difficulty difficulty = Difficulty::Easy;
    /// The idea that the level teaches, if any.
    QString tip{};
    /// The one with the fewest moves that is known.
    std::vector<Direction> solution{};
    /// That no solution has fewer.
    bool isProved = true;
    bool isExpert = false;

    int par() const { return parFor(solution.size()); }
};

/// The levels of the three difficulties, easiest first.
QList<Level> bundledLevels();
/// Those that follow them. They are filed as hard.
QList<Level> expertLevels();

/// bundledLevels(), with their difficulties and tips among the notes.
Collection bundledCollection();

} // namespace quartet::sokoban
