#pragma once

#include <QDir>

#include <deque>
#include <filesystem>
#include <optional>
#include <set>
#include <vector>

namespace quartet::sokoban {

struct ListedFile {
    /// Readable, and unlike any other in the folder, even where the real name is not UTF-8.
    QString name;
    std::filesystem::path path;
};

/// The files, or the folders, that lie directly in a folder and are not hidden, in natural order.
/// Unlike QDir, it finds those whose names are not UTF-8. Throws InvalidData with a translated
/// cause.
std::vector<ListedFile> listFolder(const std::filesystem::path& folder,
                                   std::filesystem::file_type wanted);

/// Goes through a folder and then its subfolders, each once even if links lead in a circle.
class FolderWalk {
public:
    explicit FolderWalk(const QDir& top) : waiting_{{top.dirName(), top.filesystemPath()}} {}

    /// After the InvalidData for a folder that cannot be read, it goes on with the others.
    std::optional<ListedFile> next();

private:
    std::deque<ListedFile> waiting_;
    std::set<std::filesystem::path> visited_;
};

/// Sorts as numbers do. QCollator would make the order, and so the levels' numbers, depend on the
/// locale, and has no numeric mode in the C locale.
QString naturalSortKey(const QString& name);

/// The library stores a copy under a file's name, which must fit a file system in UTF-8.
QString storableName(const QString& name);

} // namespace quartet::sokoban
