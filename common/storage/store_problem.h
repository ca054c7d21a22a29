#pragma once

#include "common/storage/data_folder.h"

#include <QDateTime>

#include <optional>

namespace quartet {

/// What became of a damaged database.
struct Salvage {
    /// Where it is now.
    QString setAsideAs{};
    /// Results, saved games, profiles and the like. Empty if they could not be counted.
    std::optional<qint64> rowsLost{};
    /// Of the backup that filled the gaps. Null if there was none.
    QDateTime backupTime{};
};

struct StoreProblem {
    enum class Kind {
        /// The folder or database is read-only or cannot be made. What it holds is still shown.
        Unwritable,
        Unreadable,
        NewerVersion,
        DiskFull,
        SaveFailed,
        /// The database has been set aside, and a new one holds what could be saved of it.
        Damaged,
    };

    Kind kind = Kind::Unwritable;
    /// As SQLite or the parser put it, where they said anything.
    QString cause{};
    Salvage salvage{};

    bool isAboutWriting() const {
        return kind == Kind::Unwritable || kind == Kind::DiskFull || kind == Kind::SaveFailed;
    }

    /// For the command line.
    QString describe(const DataFolder& folder) const;
};

} // namespace quartet
