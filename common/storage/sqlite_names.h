#pragma once

#include <QFileInfo>
#include <QRegularExpression>

#include <filesystem>

namespace quartet {

/// Whether the path is, or leads to, a database, its journal or a backup. Only SQLite may open
/// these: closing any descriptor of a file drops all the POSIX locks that the process has on it.
/// A hard link can have any name, so one is known only if it is to `database` or its journal.
inline bool belongsToSqlite(const std::filesystem::path& path, const QString& database = {}) {
    static const QRegularExpression suffix(R"(\.sqlite(?:-wal|-shm|-journal)?\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    std::error_code absent;
    if (QFileInfo(std::filesystem::canonical(path, absent)).fileName().contains(suffix)) {
        return !std::filesystem::is_directory(path, absent);
    }
    const auto isSameAs = [&](const char* ending) {
        return std::filesystem::equivalent(path, (database + ending).toStdU16String(), absent);
    };
    return !database.isEmpty() && (isSameAs("") || isSameAs("-wal") || isSameAs("-shm"));
}

inline bool belongsToSqlite(const QFileInfo& file, const QString& database = {}) {
    return belongsToSqlite(file.filesystemFilePath(), database);
}

} // namespace quartet
