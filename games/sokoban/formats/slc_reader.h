#pragma once

#include "games/sokoban/formats/collection.h"
#include "games/sokoban/formats/limits.h"

namespace quartet::sokoban {

bool isSlc(QStringView text);

/// Reads SLC from decoded text. A level with broken XML is unplayable, and the rest are read.
/// Throws InvalidData if the file as a whole passes a limit or declares entities.
Collection readSlc(QString text, ReadQuota& quota);

} // namespace quartet::sokoban
