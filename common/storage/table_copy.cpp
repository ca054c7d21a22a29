#include "common/storage/table_copy.h"

#include "common/storage/database_file.h"

#include <QFile>
#include <QUrl>

namespace quartet {

std::unique_ptr<Database> openReadOnly(const QString& file) {
    if (!QFile::exists(file)) {
        return std::make_unique<Database>(":memory:");
    }
    discardStaleLog(file);
    const QString uri = QUrl::fromLocalFile(file).toString(QUrl::FullyEncoded);
    if (QFile::exists(file + "-wal")) {
        auto database = std::make_unique<Database>(uri + "?mode=ro");
        try {
            Schema::versionOf(*database);
            return database;
        } catch (const DatabaseError& error) {
            if (error.fault() == DatabaseError::Fault::Damage) {
                return database;
            }
        }
    }
    // This needs no lock files, but does not see what is still in the write-ahead log.
    return std::make_unique<Database>(uri + "?immutable=1");
}

QStringList tablesIn(Database& database) {
    return database.texts(
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'");
}

void copyLayout(Database& source, Database& target) {
    for (const QString& statement : source.texts(
             "SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%' ORDER BY rowid")) {
        target.run(statement);
    }
    target.run(QString("PRAGMA user_version = %1").arg(Schema::versionOf(source)));
}

void insertRow(Database& database, const QString& table, const QSqlRecord& row) {
    QVariantList values;
    for (int column = 0; column < row.count(); ++column) {
        values << row.value(column);
    }
    database.run(QString("INSERT OR IGNORE INTO %1 VALUES (%2)")
                     .arg(table, QStringList(values.size(), "?").join(',')),
                 values);
}

void reserveIds(Database& database, const QString& table, qint64 highest) {
    const qint64 given =
        database.value("SELECT seq FROM sqlite_sequence WHERE name = ?", {table}).toLongLong();
    database.run("DELETE FROM sqlite_sequence WHERE name = ?", {table});
    database.run("INSERT INTO sqlite_sequence VALUES (?, ?)", {table, std::max(given, highest)});
}

std::unique_ptr<Database> upgradeInMemory(Database& source, const Schema& schema) {
    auto copy = std::make_unique<Database>(":memory:");
    copyLayout(source, *copy);
    for (const QString& table : tablesIn(*copy)) {
        for (QSqlQuery row = source.run("SELECT * FROM " + table); advance(row);) {
            insertRow(*copy, table, row.record());
        }
    }
    schema.migrate(*copy);
    return copy;
}

} // namespace quartet
