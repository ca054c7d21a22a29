#include "common/storage/schema.h"

namespace quartet {
namespace {

/// AUTOINCREMENT keeps SQLite from ever giving out an id again.
QStringList commonTables() {
    return {
        "CREATE TABLE game_versions (game TEXT PRIMARY KEY, version INTEGER NOT NULL)",
        R"(CREATE TABLE profiles (
               id INTEGER PRIMARY KEY AUTOINCREMENT,
               name TEXT NOT NULL UNIQUE,
               avatar INTEGER))",
        R"(CREATE TABLE results (
               id INTEGER PRIMARY KEY AUTOINCREMENT,
               game TEXT NOT NULL,
               mode TEXT NOT NULL,
               options TEXT NOT NULL,
               difficulty TEXT NOT NULL,
               board TEXT NOT NULL,
               title TEXT NOT NULL,
               profile INTEGER,
               finished_at INTEGER NOT NULL,
               rated_as TEXT,
               replay TEXT NOT NULL))",
        "CREATE INDEX results_by_category ON results (game, mode, options, difficulty, board)",
        // `rated_as` is null, or names a rated game so that no second ending of it is rated.
        "CREATE UNIQUE INDEX rated_games ON results (rated_as) WHERE rated_as IS NOT NULL",
        "CREATE INDEX rated_results ON results (game, id) WHERE rated_as IS NOT NULL",
        // Here, `profile` is whose records the seat counts for, if anybody's.
        R"(CREATE TABLE participants (
               result INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
               seat INTEGER NOT NULL,
               kind TEXT NOT NULL,
               player INTEGER NOT NULL,
               name TEXT NOT NULL,
               profile INTEGER,
               outcome TEXT NOT NULL,
               score INTEGER NOT NULL,
               effort INTEGER NOT NULL,
               assisted INTEGER NOT NULL,
               rating REAL,
               rating_change REAL NOT NULL DEFAULT 0,
               PRIMARY KEY (result, seat)))",
        R"(CREATE TABLE ratings (
               game TEXT NOT NULL,
               kind TEXT NOT NULL,
               player INTEGER NOT NULL,
               name TEXT NOT NULL,
               rating REAL NOT NULL,
               wins INTEGER NOT NULL,
               draws INTEGER NOT NULL,
               losses INTEGER NOT NULL,
               through INTEGER NOT NULL,
               PRIMARY KEY (game, kind, player, name)))",
        R"(CREATE TRIGGER ratings_follow_results AFTER DELETE ON results
               WHEN old.rated_as IS NOT NULL BEGIN DELETE FROM ratings WHERE game = old.game; END)",
        R"(CREATE TABLE saves (
               id INTEGER PRIMARY KEY AUTOINCREMENT,
               profile INTEGER NOT NULL,
               game TEXT NOT NULL,
               slot TEXT NOT NULL,
               mode TEXT NOT NULL,
               uid TEXT NOT NULL,
               stamp TEXT NOT NULL,
               track_length INTEGER NOT NULL,
               save_order INTEGER NOT NULL,
               replay TEXT NOT NULL,
               UNIQUE (profile, game, slot)))",
        R"(CREATE TABLE save_tracks (
               save INTEGER NOT NULL REFERENCES saves ON DELETE CASCADE,
               seat INTEGER NOT NULL,
               ends_at INTEGER NOT NULL,
               digest TEXT NOT NULL,
               actions TEXT NOT NULL,
               PRIMARY KEY (save, seat, ends_at)))",
        R"(CREATE TABLE save_ghosts (
               save INTEGER PRIMARY KEY REFERENCES saves ON DELETE CASCADE,
               replay TEXT NOT NULL))",
    };
}

void runAll(Database& database, const QStringList& statements) {
    for (const QString& statement : statements) {
        database.run(statement);
    }
}

qint64 versionOfTables(Database& database, const GameTables& tables) {
    return database.value("SELECT version FROM game_versions WHERE game = ?", {tables.game})
        .toLongLong();
}

} // namespace

int Schema::versionOf(Database& database) {
    return database.value("PRAGMA user_version").toInt();
}

bool Schema::isCurrent(Database& database) const {
    return versionOf(database) == version &&
           std::ranges::all_of(games, [&](const GameTables& tables) {
               return versionOfTables(database, tables) == tables.migrations.size();
           });
}

void Schema::refuseNewer(Database& database) const {
    const auto isNewer = [&](const GameTables& tables) {
        return versionOfTables(database, tables) > tables.migrations.size();
    };
    const int found = versionOf(database);
    if (found > version || (found == version && std::ranges::any_of(games, isNewer))) {
        throw DatabaseError(DatabaseError::Fault::NewerVersion,
                            "written by a newer version of Quartet");
    }
}

void Schema::migrate(Database& database, const ProgressReport& progress) const {
    if (isCurrent(database)) {
        return;
    }
    database.transaction([&] {
        // Read again under the lock: another window may have got here first.
        refuseNewer(database);
        const int found = versionOf(database);
        if (found < 2) {
            runAll(database, commonTables());
        }
        for (const GameTables& tables : games) {
            for (const QStringList& due :
                 tables.migrations.mid(versionOfTables(database, tables))) {
                runAll(database, due);
            }
            database.run("REPLACE INTO game_versions VALUES (?, ?)",
                         {tables.game, tables.migrations.size()});
        }
        if (found == 1) {
            upgradeDatabase(database, progress);
        }
        database.run(QString("PRAGMA user_version = %1").arg(version));
    });
}

} // namespace quartet
