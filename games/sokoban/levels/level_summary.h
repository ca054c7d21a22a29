#pragma once

#include "games/sokoban/formats/collection.h"

namespace quartet::sokoban {

/// What it takes to show, find and sort a level without reading its collection.
struct LevelSummary {
    QString title{};
    QString author{};
    QString notes{};
    QByteArray rows{};
    /// Zero for a level that cannot be played.
    BoardKeys keys{};
    GridSize size{};
    int boxes = 0;
    bool isPlayable = false;
    /// Its words depend on the language, so they are not kept.
    bool hasProblem = false;
    /// Solutions or snapshots.
    bool hasMoves = false;
    /// Those of its shortest solution, or 0. One that is the player's beats any of the solver's.
    int solutionMoves = 0;
    bool isSolutionHelped = false;

    /// Only for a playable level.
    Board board() const { return Board::fromText(rows.toStdString()); }
};

QList<LevelSummary> summariesOf(const Collection& collection);

/// An index only saves time: one that is missing, damaged or outdated reads as nothing, and one
/// that cannot be written is done without.
std::optional<QList<LevelSummary>> readIndex(const QString& path);
void writeIndex(const QString& path, const QList<LevelSummary>& levels);

} // namespace quartet::sokoban
