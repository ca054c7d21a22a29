#pragma once

#include "games/sokoban/formats/collection.h"

namespace quartet::sokoban {

/// Both give UTF-8 that reads back as the same collection.
QByteArray writeSok(const Collection& collection);
QByteArray writeSlc(const Collection& collection);

/// Writes SOK for .sok, .xsb and .txt, and SLC for .slc and .xml. The file is replaced whole or
/// not at all. Throws InvalidData with a translated cause.
void writeCollectionFile(const QString& path, const Collection& collection);

} // namespace quartet::sokoban
