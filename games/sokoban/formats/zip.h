#pragma once

#include "games/sokoban/formats/source.h"

namespace quartet::sokoban {

struct ZipMember {
    /// Within the archive, with `/` between the parts. Empty at the top.
    QString folder;
    SourceFile file;
    /// Translated: why it has no bytes.
    QString fault{};
};

bool isZip(const QByteArray& start);

/// The files that are not hidden, folder by folder and in natural order. Nothing is written to
/// disk. Throws InvalidData with a translated cause if the archive is damaged or passes a limit.
QList<ZipMember> unzip(const QByteArray& bytes);

} // namespace quartet::sokoban
