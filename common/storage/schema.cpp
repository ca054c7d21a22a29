#include "common/storage/schema.h"

#include <QStringList>

namespace quartet::schema {
namespace {

/// Entry N takes version N to N + 1. A released entry is never edited: add another.
QList<QStringList> migrations() {
    return {{
        R"(CREATE TABLE scores (
               id INTEGER PRIMARY KEY AUTOINCREMENT,
               game TEXT NOT NULL,
               mode TEXT NOT NULL,
               difficulty TEXT NOT NULL,
               board TEXT NOT NULL,
               title TEXT NOT NULL,
               result TEXT NOT NULL,
               score INTEGER NOT NULL,
               effort INTEGER NOT NULL,
               assisted INTEGER NOT NULL,
               profile INTEGER NOT NULL,
               finished_at INTEGER NOT NULL,
               replay TEXT NOT NULL))",
        "CREATE INDEX scores_by_category ON scores (game, mode, difficulty, board, score, effort)",
        R"(CREATE INDEX scores_by_profile
               ON scores (game, profile, assisted, mode, difficulty, board))",
        R"(CREATE TABLE saved_games (
               id INTEGER PRIMARY KEY AUTOINCREMENT,
               profile INTEGER NOT NULL,
               game TEXT NOT NULL,
               slot TEXT NOT NULL,
               summary TEXT NOT NULL,
               steps INTEGER NOT NULL,
               inputs_digest TEXT NOT NULL,
               save_order INTEGER NOT NULL,
               UNIQUE (profile, game, slot)))",
        R"(CREATE TABLE saved_inputs (
               saved_game INTEGER NOT NULL REFERENCES saved_games ON DELETE CASCADE,
               first_step INTEGER NOT NULL,
               inputs TEXT NOT NULL,
               PRIMARY KEY (saved_game, first_step)))",
        R"(CREATE TABLE bookmarks (
               profile INTEGER NOT NULL,
               game TEXT NOT NULL,
               board TEXT NOT NULL,
               name TEXT NOT NULL,
               moves TEXT NOT NULL,
               PRIMARY KEY (profile, game, board, name)))",
        R"(CREATE TABLE players (
               id INTEGER PRIMARY KEY AUTOINCREMENT,
               kind TEXT NOT NULL,
               name TEXT NOT NULL,
               rating REAL NOT NULL,
               wins INTEGER NOT NULL DEFAULT 0,
               draws INTEGER NOT NULL DEFAULT 0,
               losses INTEGER NOT NULL DEFAULT 0,
               command TEXT NOT NULL,
               move_ms INTEGER NOT NULL,
               keeps_input_open INTEGER NOT NULL,
               UNIQUE (kind, name)))",
        R"(CREATE TABLE matches (
               id INTEGER PRIMARY KEY REFERENCES scores ON DELETE CASCADE,
               first_kind TEXT NOT NULL,
               first_name TEXT NOT NULL,
               first_rating REAL,
               first_change REAL NOT NULL,
               second_kind TEXT NOT NULL,
               second_name TEXT NOT NULL,
               second_rating REAL,
               second_change REAL NOT NULL))",
        "CREATE INDEX matches_by_first ON matches (first_kind, first_name)",
        "CREATE INDEX matches_by_second ON matches (second_kind, second_name)",
    }};
}

int pragmaValue(Database& database, const QString& name) {
    QSqlQuery query = database.run("PRAGMA " + name);
    return advance(query) ? query.value(0).toInt() : 0;
}

void setVersion(Database& database, int version) {
    database.run(QString("PRAGMA user_version = %1").arg(version));
}

} // namespace

int currentVersion() {
    return static_cast<int>(migrations().size());
}

int versionOf(Database& database) {
    return pragmaValue(database, "user_version");
}

void refuseNewer(Database& database) {
    if (versionOf(database) > currentVersion()) {
        throw DatabaseError(DatabaseError::Fault::NewerVersion,
                            "written by a newer version of Quartet");
    }
}

void migrate(Database& database) {
    if (versionOf(database) == currentVersion()) {
        return;
    }
    database.transaction([&] {
        // Read again under the lock: another window may have got here first.
        refuseNewer(database);
        for (const QStringList& statements : migrations().mid(versionOf(database))) {
            for (const QString& statement : statements) {
                database.run(statement);
            }
        }
        setVersion(database, currentVersion());
    });
}

void copy(Database& database, const QString& location) {
    database.run("ATTACH ? AS source", {location});
    database.run("BEGIN"); // Another program may be writing.
    QSqlQuery part = database.run("SELECT type, name, sql FROM source.sqlite_master "
                                  "WHERE name NOT LIKE 'sqlite%' ORDER BY rowid");
    while (advance(part)) {
        database.run(part.value("sql").toString());
        if (part.value("type") == "table") {
            database.run(QString(R"(INSERT INTO main."%1" SELECT * FROM source."%1")")
                             .arg(part.value("name").toString().replace('"', R"("")")));
        }
    }
    setVersion(database, pragmaValue(database, "source.user_version"));
    database.run("COMMIT");
    database.run("DETACH source");
}

} // namespace quartet::schema
