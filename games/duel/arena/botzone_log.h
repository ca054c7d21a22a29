#pragma once

#include "games/duel/arena/bot_match.h"

/// The record that Botzone keeps of a match. Its player 0 is blue.
namespace quartet::duel::botzone {

/// By the start of a file. False for a pipe, which can be read only once.
bool looksLikeLog(const QString& path);

/// A log that breaks off gives an unfinished match. Both throw InvalidData with the cause, to which
/// the caller adds the path.
PlayedMatch readLog(const QByteArray& bytes);
PlayedMatch readLogFile(const QString& path);

} // namespace quartet::duel::botzone
