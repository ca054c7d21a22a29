#include "common/storage/salvage.h"

#include <QLockFile>
#include <QSqlRecord>
#include <QTemporaryDir>
#include <QUrl>

namespace quartet {
namespace {

using Fault = DatabaseError::Fault;

QString firstColumn(const QSqlQuery& row) {
    return row.value(0).toString();
}

/// Gives an empty database the tables and the version of another.
void copyLayout(Database& source, Database& target) {
    for (const QString& statement :
         source.select("SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%' ORDER BY rowid",
                       {}, firstColumn)) {
        target.run(statement);
    }
    target.run(QString("PRAGMA user_version = %1").arg(Schema::versionOf(source)));
}

/// With SQLite's own table of the ids that have been given out, which comes last.
QStringList tablesIn(Database& database) {
    return database.select(
        "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name = 'sqlite_sequence'", {},
        firstColumn);
}

void insert(Database& database, const QString& table, const QSqlRecord& row) {
    QVariantList values;
    for (int column = 0; column < row.count(); ++column) {
        values << row.value(column);
    }
    if (table == "sqlite_sequence") {
        database.run("DELETE FROM sqlite_sequence WHERE name = ?", values.first(1));
    }
    database.run(QString("INSERT OR IGNORE INTO %1 VALUES (%2)")
                     .arg(table, QStringList(values.size(), "?").join(',')),
                 values);
}

bool isDamaged(const QString& file, const Schema& schema) {
    try {
        const std::unique_ptr<Database> database = openReadOnly(file);
        schema.refuseNewer(*database);
        return database->value("PRAGMA integrity_check(1)") != "ok";
    } catch (const DatabaseError& error) {
        return error.fault() == Fault::Damage;
    }
}

/// Calls `read` with the damaged file, for as far as it gets.
void readUpToDamage(const QString& file, const std::function<void(Database&)>& read) {
    try {
        Database source(QUrl::fromLocalFile(file).toString(QUrl::FullyEncoded) + "?mode=ro");
        source.run("PRAGMA writable_schema = ON"); // With it, SQLite reads a file that is cut off.
        read(source);
    } catch (const DatabaseError& error) {
        if (error.fault() == Fault::Disk) { // Perhaps the new file's, so rows would be left out.
            throw;
        }
    }
}

void salvage(const QString& damaged, const QString& fresh, const Schema& schema) {
    Database database(fresh);
    // The rows of an older version go into tables like their own, and are upgraded from there.
    readUpToDamage(damaged, [&](Database& source) {
        if (Schema::versionOf(source) < Schema::version) {
            database.transaction([&] { copyLayout(source, database); });
        }
    });
    if (Schema::versionOf(database) == 0) {
        schema.migrate(database);
    }
    database.transaction([&] {
        for (const QString& table : tablesIn(database)) {
            // From both ends, which gets all that lies around a single bad page.
            for (const char* order : {"ASC", "DESC"}) {
                readUpToDamage(damaged, [&](Database& source) {
                    QSqlQuery row =
                        source.run("SELECT * FROM " + table + " ORDER BY rowid " + order);
                    while (advance(row)) {
                        insert(database, table, row.record());
                    }
                });
            }
        }
        QSqlQuery orphans = database.run("PRAGMA foreign_key_check");
        while (advance(orphans)) {
            database.run("DELETE FROM " + firstColumn(orphans) + " WHERE rowid = ?",
                         {orphans.value(1)});
        }
    });
}

} // namespace

std::unique_ptr<Database> openReadOnly(const QString& file) {
    if (!QFile::exists(file)) {
        return std::make_unique<Database>(":memory:");
    }
    const QString uri = QUrl::fromLocalFile(file).toString(QUrl::FullyEncoded);
    if (QFile::exists(file + "-wal")) {
        try {
            auto database = std::make_unique<Database>(uri + "?mode=ro");
            Schema::versionOf(*database);
            return database;
        } catch (const DatabaseError& error) {
            if (error.fault() == Fault::Damage) {
                throw;
            }
        }
    }
    // This needs no lock files, but does not see what is still in the write-ahead log.
    return std::make_unique<Database>(uri + "?immutable=1");
}

std::unique_ptr<Database> upgradeInMemory(Database& source, const Schema& schema) {
    auto copy = std::make_unique<Database>(":memory:");
    copyLayout(source, *copy);
    for (const QString& table : tablesIn(*copy)) {
        for (QSqlQuery row = source.run("SELECT * FROM " + table); advance(row);) {
            insert(*copy, table, row.record());
        }
    }
    schema.migrate(*copy);
    return copy;
}

std::optional<QString> setAsideIfDamaged(const DataFolder& folder, const Schema& schema) {
    const QString file = folder.databaseFile();
    // Of two programs that meet the damage, the later must find the new file and leave it alone.
    QLockFile lock(file + ".lock");
    const QTemporaryDir scratch(file + ".new-XXXXXX");
    if (!lock.tryLock(Database::patience) || !scratch.isValid() || !isDamaged(file, schema)) {
        return std::nullopt;
    }
    const QString fresh = scratch.filePath("database");
    try {
        salvage(file, fresh, schema);
    } catch (const DatabaseError&) {
        return std::nullopt;
    }
    QString place = folder.freeName("damaged-" + QDate::currentDate().toString(Qt::ISODate));
    if (!QFile::rename(file, place)) {
        return std::nullopt;
    }
    for (const char* suffix : {"-wal", "-shm"}) {
        QFile::rename(file + suffix, place + suffix);
    }
    QFile::rename(fresh, file);
    return place;
}

} // namespace quartet
