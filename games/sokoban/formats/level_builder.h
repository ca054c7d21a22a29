#pragma once

#include "games/sokoban/formats/collection.h"
#include "games/sokoban/formats/limits.h"

#include <optional>

namespace quartet::sokoban {

/// A line of a board as a file spells it: perhaps with letters, tabs, run lengths and several rows.
struct WrittenRow {
    QString text;
    int line = 0;
};

/// The level that the rows draw, playable or not. Throws InvalidData if `quota` runs out.
Entry levelFrom(const QList<WrittenRow>& rows, ReadQuota& quota);

/// What a board will cost of the quota, found far sooner than levelFrom() would find it. So a
/// small file of many huge boards is refused at once, where judging them first would take seconds.
class BoardWeight {
public:
    void add(QStringView writtenRow);
    qsizetype squares() const;

private:
    qsizetype writtenRows_ = 0;
    qsizetype length_ = 0;
    qsizetype width_ = 0;
    qsizetype height_ = 0;
};

/// The variant of Sokoban that the notes name, as in `Game: Hexoban`, or nothing.
QString otherGameIn(const QString& notes);
/// Makes the level unplayable, unless `game` is empty.
void markAsOtherGame(Entry& level, const QString& game);

/// Replays the blocks of moves that a file gives for a level.
class SolutionChecker {
public:
    SolutionChecker(Entry& level, ReadQuota& quota) : level_(level), quota_(quota) {}

    enum class Verdict { Refused, Snapshot, Solution };

    /// Records how the moves fare, and adds them to the level if they are legal.
    /// Text that is no LURD is passed over. Throws InvalidData if the quota runs out.
    Verdict offer(const QString& title, QStringView lurd, int line, const QString& notes = {});

private:
    Verdict offerReverse(const Board& board, Snapshot snapshot);

    Entry& level_;
    ReadQuota& quota_;
    /// Made when first needed, since most levels come without moves.
    std::optional<Board> board_;
};

} // namespace quartet::sokoban
