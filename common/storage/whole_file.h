#pragma once

#include <QString>

// Files that are read or written in one piece. A database is refused, as sqlite_names.h explains.
// All throw InvalidData with the cause alone, so the caller names the file.
namespace quartet {

QByteArray readWholeFile(const QString& path, qint64 mostMebibytes);

/// Replaces the file whole or not at all.
void replaceFile(const QString& path, const QByteArray& bytes);
/// Throws as replaceFile() would, but leaves the file as it is.
void checkReplaceable(const QString& path);

} // namespace quartet
