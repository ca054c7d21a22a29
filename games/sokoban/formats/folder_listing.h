#pragma once

#include <QDir>

#include <filesystem>
#include <vector>

namespace quartet::sokoban {

struct ListedFile {
    /// Readable, and unlike any other in the folder, even where the real name is not UTF-8.
    QString name;
    std::filesystem::path path;
};

/// The files that lie directly in a folder and are not hidden, in natural order. Unlike QDir, it
/// finds those whose names are not UTF-8. Throws InvalidData with a translated cause.
std::vector<ListedFile> listFiles(const QDir& folder);

} // namespace quartet::sokoban
