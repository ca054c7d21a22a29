#pragma once

#include <QString>

namespace quartet::sokoban {

inline constexpr qsizetype mostBytes = qsizetype{64} * 1024 * 1024;
inline constexpr qsizetype mostLines = 10'000'000;
inline constexpr qsizetype mostLevels = 100'000;
inline constexpr qsizetype mostMoves = 10'000'000;
inline constexpr qsizetype mostZipBytes = 8 * mostBytes;
inline constexpr qsizetype mostZipMembers = 100'000;
inline constexpr int deepestRunLength = 16;
inline constexpr int deepestXml = 64;

enum class Limit { Bytes, Lines, Levels, BoardSide, Moves, RunLengthDepth, XmlDepth, Zip };

/// The translated message for having passed the limit.
QString beyond(Limit limit);

/// What a collection has left. A few bytes of run lengths can stand for a whole board or millions
/// of moves, so limits on each alone would let a small file fill the memory.
class ReadQuota {
public:
    /// All throw InvalidData when it runs out.
    void spendOnBytes(qsizetype count);
    void spendOnSquaresOrMoves(qsizetype count);
    void spendOnLevel();

    bool hasRunOut() const { return bytes_ < 0 || squaresAndMoves_ < 0 || levels_ < 0; }

private:
    qsizetype bytes_ = mostBytes;
    qsizetype squaresAndMoves_ = mostBytes;
    qsizetype levels_ = mostLevels;
};

} // namespace quartet::sokoban
