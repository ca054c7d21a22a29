#pragma once

#include "common/core/setup.h"
#include "games/sokoban/rules/board.h"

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

/// Reads levels in the SOK layout of the bundled file: each board, followed by its `Title:`,
/// `Difficulty:` and `Tip:` lines and its moves. Throws InvalidData, naming the line.
QList<Level> readLevels(const QByteArray& bytes);

/// The levels that come with Quartet, easiest first.
QList<Level> bundledLevels();

} // namespace quartet::sokoban
