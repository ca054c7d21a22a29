#pragma once

#include "games/sokoban/formats/collection.h"
#include "games/sokoban/formats/limits.h"

namespace quartet::sokoban {

/// Reads XSB, TXT or SOK, which are one format, from decoded text. There may be no level in it.
/// Throws InvalidData if the file as a whole passes a limit.
Collection readSok(QStringView text, Allowance& allowance);

} // namespace quartet::sokoban
