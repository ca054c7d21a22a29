#pragma once

#include "common/storage/schema.h"

#include <QSqlRecord>

#include <memory>

// Reading a database that must not be changed, and copying from it row by row.
namespace quartet {

/// A missing file reads as empty.
std::unique_ptr<Database> openReadOnly(const QString& file);

/// Without SQLite's own.
QStringList tablesIn(Database& database);

/// Gives an empty database the tables and the version of another.
void copyLayout(Database& source, Database& target);

/// Unless the table has a row with the same key.
void insertRow(Database& database, const QString& table, const QSqlRecord& row);

/// Makes sure that the table never gives out this id, or a lower one.
void reserveIds(Database& database, const QString& table, qint64 highest);

/// A copy of an older database, as the current version.
std::unique_ptr<Database> upgradeInMemory(Database& source, const Schema& schema);

} // namespace quartet
