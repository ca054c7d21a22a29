#pragma once

#include "games/sokoban/formats/collection.h"
#include "games/sokoban/formats/limits.h"

namespace quartet::sokoban {

/// What to make of a text that has no board.
enum class Boardless { ReadItsNotes, Skip };

/// Reads XSB, TXT or SOK, which are one format, from decoded text. There may be no level in it.
/// Throws InvalidData if the file as a whole passes a limit.
Collection readSok(QStringView text, ReadQuota& quota,
                   Boardless boardless = Boardless::ReadItsNotes);

} // namespace quartet::sokoban
