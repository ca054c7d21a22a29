#pragma once

#include "games/sokoban/formats/lurd.h"
#include "games/sokoban/rules/board.h"

#include <QStringList>

namespace quartet::sokoban {

/// Moves that replay to a solved board.
struct Solution {
    QString title{};
    std::vector<Direction> moves{};
    int pushes = 0;
    QString notes{};

    /// The title of one that the editor's Check has found.
    static QString solverTitle() { return "Solution/Quartet solver"; }

    /// The line in the notes of one that was played with Hint or Solve.
    static QString helpNote() { return "Solver: Quartet"; }

    bool operator==(const Solution&) const = default;
};

/// For a solution or a snapshot.
inline bool tellsOfHelp(const QString& title, const QString& notes) {
    return title == Solution::solverTitle() || notes.contains(Solution::helpNote());
}

/// Legal moves that do not end in a solved board: a saved game, forwards or in reverse.
struct Snapshot {
    QString title{};
    /// LURD in full, with `*` at the position unless that is the end. A reverse game starts with
    /// `[`.
    QString moves{};
    QString notes{};

    bool operator==(const Snapshot&) const = default;
};

/// A level of a collection. One that cannot be played keeps its place, so numbers never shift.
struct Entry {
    /// Empty if the file gives none. The collection's author stands for an empty one.
    QString title{};
    QString author{};
    QString notes{};
    /// Rows of `#@+$*.` and space, each ending in a newline. Board::toText() if playable.
    std::string rows{};
    /// Board::key(), or empty if the level cannot be played.
    std::string key{};
    GridSize size{};
    /// Decorative ones too.
    int boxes = 0;
    /// Translated: why the level cannot be played, or a remark on one that can.
    QString problem{};
    /// Where the board starts in its file, from 1.
    int line = 0;
    QList<Solution> solutions{};
    QList<Snapshot> snapshots{};
    /// How each block of moves in the file fared, solution or not. Saved games are left out.
    QList<Replayed> replays{};
    /// Whether a block was not even replayed, being beyond a limit. `problem` then says so.
    bool hasRefusedMoves = false;
    /// The board as the file has it, if `rows` cannot hold it: too large, or with foreign symbols.
    QStringList rawRows{};

    bool isPlayable() const { return !key.empty(); }
    bool hasMoves() const { return !solutions.isEmpty() || !snapshots.isEmpty(); }
    /// Only for a playable level.
    Board board() const { return Board::fromText(rows); }
    /// `rawRows` if there are any, so that a faulty level stays faulty; else `rows`. Never none.
    QStringList rowsToWrite() const;
    /// The solutions as text, and then the snapshots. None for a level that cannot be played.
    QList<Snapshot> blocksToWrite() const;
};

struct Collection {
    QString title{};
    QString author{};
    QString notes{};
    /// The one that the text was read in. Empty for a folder that mixes several.
    QString encoding{};
    QList<Entry> levels{};
    bool isEncodingGuessed = false;
};

Entry entryFor(const Board& board);

/// Judges rows of `#@+$*.` and space that may not be playable, such as an unfinished drawing.
/// A problem names its line if `lines` gives that of each row.
Entry entryForRows(std::string_view rows, std::span<const int> lines = {});

} // namespace quartet::sokoban
