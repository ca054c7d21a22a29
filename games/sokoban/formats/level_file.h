#pragma once

#include "common/core/setup.h"
#include "games/sokoban/formats/collection.h"

#include <QList>
#include <QString>

namespace quartet::sokoban {

struct Level {
    Board board;
    QString title{};
    Difficulty difficulty = Difficulty::Easy;
    /// The idea that the level teaches, if any.
    QString tip{};
    std::vector<Direction> solution{};
};

/// The levels that come with Quartet, easiest first.
QList<Level> bundledLevels();

/// The same levels, with their difficulties and tips among the notes.
Collection bundledCollection();

} // namespace quartet::sokoban
