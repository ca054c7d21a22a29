#pragma once

#include "games/sokoban/formats/collection.h"
#include "games/sokoban/formats/source.h"

#include <QSet>
#include <QStringList>

namespace quartet::sokoban {

/// Reads XSB, SOK or SLC, plain, gzipped or in a zip, going by content. Without `encoding` it finds
/// one. Throws InvalidData with a translated cause if there is no level or a limit is passed.
Collection readCollection(const QByteArray& bytes, const QString& encoding = {});

/// Reads a file, or a folder's files in natural order. A collection without a title is named after
/// the file or folder. Throws InvalidData with a translated cause.
Collection readCollectionAt(const QString& fileOrFolder, const QString& encoding = {});

/// What a source holds, and which of its files hold it.
struct Reading {
    Collection collection{};
    QSet<QString> usedFiles{};
};

/// As readCollectionAt(), for bytes that are at hand. `recordedEncoding` is that of an earlier
/// reading, and takes the place of a guess.
Reading readSource(const Source& source, const QString& encoding = {},
                   const QString& recordedEncoding = {});

/// The encodings that a player can choose from when the guess is wrong.
QStringList offeredEncodings();

} // namespace quartet::sokoban
