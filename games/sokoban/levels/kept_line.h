#pragma once

#include "games/sokoban/formats/collection.h"
#include "games/sokoban/rules/metrics.h"

#include <QDateTime>

namespace quartet::sokoban {

/// A solution or a saved position, as a level's list has it.
struct KeptLine {
    /// The better of two origins is the earlier here.
    enum class Origin { Own, Machine, Helped, File };

    /// Empty for a game that was played, or a result of the optimiser, until it is named.
    QString name{};
    /// As textOf() writes them, for the board as the player has it.
    QString moves{};
    QString notes{};
    Origin origin = Origin::Own;
    bool solves = false;
    /// As far as the position.
    Metrics metrics{};

    /// Where it is kept, which may be several of these at once.
    bool isInFile = false;
    QList<qint64> rows{};
    QList<qint64> scores{};
    /// Of the first of the scores.
    QDateTime playedAt{};

    /// Throws InvalidData with a translated cause unless the moves are legal.
    static KeptLine from(const Board& board, const Snapshot& block, Origin origin);
    /// Those of a file's level, which is `board` laid down in some way.
    static QList<KeptLine> allIn(const Entry& level, const Board& board);
};

/// The solution in the list that is least by Metrics::byMoves or Metrics::byPushes, or null.
const KeptLine* bestOf(const QList<KeptLine>& lines, std::array<int, 4> (Metrics::*order)() const);

/// The level with exactly these for its solutions and snapshots.
Entry withLines(Entry level, const QList<KeptLine>& lines);

} // namespace quartet::sokoban
