#pragma once

#include "common/storage/data_folder.h"

namespace quartet {

struct StoreProblem {
    enum class Kind {
        /// The folder or database is read-only or cannot be made. What it holds is still shown.
        Unwritable,
        Unreadable,
        NewerVersion,
        SaveFailed,
        /// The database has been set aside, and a new one holds what could be read of it.
        Damaged,
    };

    Kind kind = Kind::Unwritable;
    /// As SQLite or the parser put it, where they said anything.
    QString cause{};
    /// Where a damaged database is now.
    QString setAsideAs{};

    bool isAboutWriting() const { return kind == Kind::Unwritable || kind == Kind::SaveFailed; }

    /// For the command line.
    QString describe(const DataFolder& folder) const {
        if (kind == Kind::Unwritable) {
            return folder.path + " cannot be written";
        }
        const QString text = folder.databaseFile() + ": " + cause;
        return kind == Kind::Damaged ? text + "; it has been set aside as " + setAsideAs : text;
    }
};

} // namespace quartet
