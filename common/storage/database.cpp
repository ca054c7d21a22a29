#include "common/storage/database.h"

#include <QScopeGuard>
#include <QSqlError>
#include <QUuid>

namespace quartet {
namespace {

DatabaseError::Fault faultOf(const QSqlError& error) {
    using enum DatabaseError::Fault;
    // The low byte of SQLite's result code, for which Qt has no names.
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case 5:  // BUSY
    case 15: // PROTOCOL
        return Busy;
    case 3:  // PERM
    case 8:  // READONLY
    case 10: // IOERR
    case 13: // FULL
    case 14: // CANTOPEN
        return Disk;
    case 11: // CORRUPT
    case 26: // NOTADB
        return Damage;
    default:
        return Statement;
    }
}

[[noreturn]] void fail(const QSqlError& error) {
    throw DatabaseError(faultOf(error),
                        error.databaseText().isEmpty() ? error.text() : error.databaseText());
}

} // namespace

Database::Registration::Registration() : name(QUuid::createUuid().toString()) {}

Database::Registration::~Registration() {
    QSqlDatabase::removeDatabase(name);
}

Database::Database(const QString& location)
    : connection_(QSqlDatabase::addDatabase("QSQLITE", registration_.name)) {
    connection_.setDatabaseName(location);
    connection_.setConnectOptions(
        QString("QSQLITE_BUSY_TIMEOUT=%1;QSQLITE_OPEN_URI").arg(patience.count()));
    if (!connection_.open()) {
        fail(connection_.lastError());
    }
}

void Database::setPatience(std::chrono::milliseconds time) {
    run(QString("PRAGMA busy_timeout = %1").arg(time.count()));
}

QSqlQuery Database::run(const QString& sql, const QVariantList& values) {
    QSqlQuery query(connection_);
    query.setForwardOnly(true);
    if (!query.prepare(sql)) {
        fail(query.lastError());
    }
    for (const QVariant& value : values) {
        query.addBindValue(value);
    }
    if (!query.exec()) {
        fail(query.lastError());
    }
    return query;
}

QVariant Database::value(const QString& sql, const QVariantList& values) {
    QSqlQuery row = run(sql, values);
    return advance(row) ? row.value(0) : QVariant();
}

QStringList Database::texts(const QString& sql) {
    return select(sql, {}, [](const QSqlQuery& row) { return row.value(0).toString(); });
}

qint64 Database::insert(const QString& sql, const QVariantList& values) {
    return run(sql, values).lastInsertId().toLongLong();
}

void Database::transaction(const std::function<void()>& work) {
    // Taking the write lock at once lets SQLite wait for it; upgrading a read lock would fail.
    run("BEGIN IMMEDIATE");
    auto rollBack = qScopeGuard([this] { connection_.rollback(); });
    work();
    run("COMMIT");
    rollBack.dismiss();
}

QString sqlList(const QList<qint64>& numbers) {
    QStringList words;
    for (const qint64 number : numbers) {
        words << QString::number(number);
    }
    return words.join(',');
}

bool advance(QSqlQuery& rows) {
    if (rows.next()) {
        return true;
    }
    if (rows.lastError().isValid()) {
        fail(rows.lastError());
    }
    return false;
}

} // namespace quartet
