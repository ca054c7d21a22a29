#pragma once

#include "games/sokoban/formats/collection.h"

namespace quartet::sokoban {

/// Both give UTF-8 that reads back as the same collection.
QByteArray writeSok(const Collection& collection);
QByteArray writeSlc(const Collection& collection);

enum class FileFormat { Sok, Slc };

// These three throw InvalidData with a translated cause.

/// SOK for .sok, .xsb and .txt, and SLC for .slc and .xml.
FileFormat formatOf(const QString& path);
/// In the format that its name tells. The file is replaced whole or not at all.
void writeCollectionFile(const QString& path, const Collection& collection);
/// Throws now what writeCollectionFile() would throw for the path, and changes nothing.
void checkWritable(const QString& path);

} // namespace quartet::sokoban
