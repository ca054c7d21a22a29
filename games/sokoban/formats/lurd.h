#pragma once

#include "games/sokoban/rules/orientation.h"

#include <QString>

#include <span>

namespace quartet::sokoban {

struct Moves {
    std::vector<Direction> directions{};
    /// How many come before the `*`, or all of them. The rest are there to be redone.
    std::size_t position = 0;
};

/// Reads `lurd` in either case, with white space, run lengths and at most one `*`.
/// Throws InvalidData with a translated cause.
Moves readLurd(QStringView text);
/// The same moves as bare letters, each in its own case, and the `*`.
QString expandedLurd(QStringView text);

/// The same moves for the board so laid down.
QString reoriented(QString lurd, Orientation orientation);
/// Leaves out the heading above the moves and the notes below them.
QString movesIn(const QString& pasted);

struct Replayed {
    enum class Result { Solved, Unfinished, Illegal };

    Result result = Result::Unfinished;
    /// All the moves, or those before the illegal one.
    int moves = 0;
    int pushes = 0;

    bool operator==(const Replayed&) const = default;
};

/// Judges the position after the last move, even if the level was solved on the way.
Replayed replayMoves(const Board& board, std::span<const Direction> moves);

/// All in lower case.
QString lettersOf(std::span<const Direction> moves);
/// With capitals for pushes. From an illegal move on, all is lower case.
QString lurdOf(const Board& board, std::span<const Direction> moves);

} // namespace quartet::sokoban
