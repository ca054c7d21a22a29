#pragma once

#include <QList>
#include <QString>

#include <filesystem>
#include <optional>

namespace quartet::sokoban {

struct SourceFile {
    QString name;
    QByteArray bytes;
};

/// The bytes that a collection is read from, as they were found.
struct Source {
    /// The title of a collection that states none.
    QString name{};
    bool isFolder = false;
    /// A folder's are in natural order: `level2` comes before `level10`.
    QList<SourceFile> files{};
};

/// Of a folder it takes the text and gzip files that lie directly in it and are not hidden or,
/// if there are none, those of its subfolders.
/// It opens no file of SQLite's, nor `database` under another name.
/// Throws InvalidData with a translated cause if they cannot be read or are too large.
Source sourceAt(const QString& fileOrFolder, const QString& database = {});

/// Whether a file that starts so is text, gzip or zip.
bool mayHoldLevels(const QByteArray& start);

/// Nothing unless it mayHoldLevels(). Throws InvalidData with a translated cause if it cannot be
/// read or has more than `room`.
std::optional<QByteArray> readIfText(const std::filesystem::path& path, qsizetype room);

/// The file's name without a suffix such as `.sok` or `.xsb.gz`.
QString stemOf(const QString& fileName);

/// Replaces the file whole or not at all. Throws InvalidData with a translated cause.
void saveFile(const QString& path, const QByteArray& bytes);
/// Throws as saveFile() would, but leaves the file as it is.
void checkSavable(const QString& path);

} // namespace quartet::sokoban
