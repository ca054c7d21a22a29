#pragma once

#include "common/storage/database.h"
#include "common/storage/replay_format.h"

namespace quartet {

/// What one game stores. The names of its tables start with its id.
/// A column called `profile` holds a profile's id, or 0 for the guest.
struct GameTables {
    QString game;
    /// Entry N takes them from version N to N + 1. A released entry is never edited: add another.
    QList<QStringList> migrations;
    /// Those in the data folder that it owns, which a backup has to cover.
    QStringList folders{};
};

/// Is told how much of a long job is done, in hundredths.
using ProgressReport = std::function<void(int percent)>;

/// What the games add to the database that they share.
struct Schema {
    /// Kept in SQLite's `user_version`.
    static constexpr int version = 2;

    QList<GameTables> games{};
    /// Moves all that a database of version 1 holds into today's tables, and drops its own.
    void (*upgradeDatabase)(Database&, const ProgressReport&) = nullptr;
    /// Stored replays stay as they were written, and are converted when they are read.
    ReplayUpgrade upgradeReplay = nullptr;

    /// 0 for an empty database.
    static int versionOf(Database& database);
    bool isCurrent(Database& database) const;
    /// Throws if the database comes from a later version, which must not be written to.
    void refuseNewer(Database& database) const;
    /// Brings an empty or older database up to date, in one transaction.
    void migrate(Database& database, const ProgressReport& progress = [](int) {}) const;
};

} // namespace quartet
