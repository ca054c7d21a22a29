#include "common/store/database.h"

#include <QScopeGuard>
#include <QSqlError>
#include <QUuid>

namespace quartet {
namespace {

QString cause(const QSqlError& error) {
    return error.databaseText().isEmpty() ? error.text() : error.databaseText();
}

} // namespace

Database::Registration::Registration() : name(QUuid::createUuid().toString()) {}

Database::Registration::~Registration() {
    QSqlDatabase::removeDatabase(name);
}

Database::Database(const QString& location)
    : connection_(QSqlDatabase::addDatabase("QSQLITE", registration_.name)) {
    connection_.setDatabaseName(location);
    connection_.setConnectOptions("QSQLITE_BUSY_TIMEOUT=5000;QSQLITE_OPEN_URI");
    if (!connection_.open()) {
        throw DatabaseError(cause(connection_.lastError()));
    }
}

QSqlQuery Database::run(const QString& sql, const QVariantList& values) {
    QSqlQuery query(connection_);
    query.setForwardOnly(true);
    if (!query.prepare(sql)) {
        throw DatabaseError(cause(query.lastError()));
    }
    for (const QVariant& value : values) {
        query.addBindValue(value);
    }
    if (!query.exec()) {
        throw DatabaseError(cause(query.lastError()));
    }
    return query;
}

void Database::transaction(const std::function<void()>& work) {
    // Taking the write lock at once lets SQLite wait for it; upgrading a read lock would fail.
    run("BEGIN IMMEDIATE");
    auto rollBack = qScopeGuard([this] { connection_.rollback(); });
    work();
    run("COMMIT");
    rollBack.dismiss();
}

} // namespace quartet
