#include "common/storage/rescue.h"

#include "common/storage/schema.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QRandomGenerator>
#include <QSqlRecord>
#include <QTemporaryDir>
#include <QUrl>

namespace quartet::rescue {
namespace {

using Fault = DatabaseError::Fault;

/// Ways to read the file without changing it, the best first. "immutable" needs no lock files,
/// but does not see what is still in the write-ahead log.
QStringList readOnlyUris(const QString& file) {
    const QString uri = QUrl::fromLocalFile(file).toString(QUrl::FullyEncoded);
    QStringList uris{uri + "?immutable=1"};
    if (QFile::exists(file + "-wal")) {
        uris.prepend(uri + "?mode=ro");
    }
    return uris;
}

std::unique_ptr<Database> inMemory(const QString& sourceUri) {
    auto database = std::make_unique<Database>(":memory:");
    if (!sourceUri.isEmpty()) {
        schema::copy(*database, sourceUri);
    }
    database->run("PRAGMA foreign_keys = ON");
    schema::migrate(*database);
    const qint64 gap = QRandomGenerator::global()->bounded(100'000'000, 1'000'000'000);
    for (const char* table : {"scores", "players"}) {
        database->run("DELETE FROM sqlite_sequence WHERE name = ?", {table});
        database->run(
            QString("INSERT INTO sqlite_sequence SELECT ?, IFNULL(MAX(id), 0) + ? FROM ") + table,
            {table, gap});
    }
    return database;
}

bool isDamaged(const QString& file) {
    try {
        Database database(readOnlyUris(file).first());
        schema::refuseNewer(database);
        QSqlQuery verdict = database.run("PRAGMA integrity_check(1)");
        return advance(verdict) && verdict.value(0) != "ok";
    } catch (const DatabaseError& error) {
        return error.fault() == Fault::Damage;
    }
}

/// The rows of a table as far as they can be read, handed to `keep` one by one.
void readUpToDamage(const QString& file, const QString& select,
                    const std::function<void(const QSqlRecord&)>& keep) {
    bool isKeeping = false;
    try {
        Database source(readOnlyUris(file).first());
        source.run("PRAGMA writable_schema = ON"); // With it, SQLite reads a file that is cut off.
        for (QSqlQuery row = source.run(select); advance(row); isKeeping = false) {
            isKeeping = true;
            keep(row.record());
        }
    } catch (const DatabaseError& error) {
        if (isKeeping && error.fault() != Fault::Statement) {
            throw;
        }
    }
}

void insert(Database& database, const QString& table, const QSqlRecord& row) {
    QVariantList values;
    for (int column = 0; column < row.count(); ++column) {
        values << row.value(column);
    }
    database.run(QString("INSERT OR IGNORE INTO %1 VALUES (%2)")
                     .arg(table, QStringList(values.size(), "?").join(',')),
                 values);
}

void salvage(const QString& damaged, const QString& fresh) {
    Database database(fresh);
    schema::migrate(database);
    database.transaction([&] {
        QSqlQuery tables = database.run(
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'");
        while (advance(tables)) {
            const QString table = tables.value(0).toString();
            // From both ends, which gets all that lies around a single bad page.
            for (const char* order : {"ASC", "DESC"}) {
                readUpToDamage(damaged, "SELECT * FROM " + table + " ORDER BY rowid " + order,
                               [&](const QSqlRecord& row) { insert(database, table, row); });
            }
        }
        QSqlQuery orphans = database.run("PRAGMA foreign_key_check");
        while (advance(orphans)) {
            database.run("DELETE FROM " + orphans.value(0).toString() + " WHERE rowid = ?",
                         {orphans.value(1)});
        }
    });
}

QString freeNameFor(const QString& file) {
    const QFileInfo info(file);
    const QString stem = info.dir().filePath(info.completeBaseName() + "-damaged-" +
                                             QDate::currentDate().toString(Qt::ISODate));
    QString name = stem + ".sqlite";
    for (int number = 2; QFile::exists(name); ++number) {
        name = stem + '-' + QString::number(number) + ".sqlite";
    }
    return name;
}

} // namespace

std::unique_ptr<Database> emptyInMemory() {
    try {
        return inMemory({});
    } catch (const DatabaseError&) {
        return nullptr;
    }
}

std::unique_ptr<Database> copyInMemory(const QString& file) {
    const QStringList uris = QFile::exists(file) ? readOnlyUris(file) : QStringList{QString()};
    try {
        return inMemory(uris.first());
    } catch (const DatabaseError& error) {
        if (uris.size() == 1 || error.fault() == Fault::NewerVersion) {
            throw;
        }
        return inMemory(uris.last());
    }
}

std::optional<QString> setAsideIfDamaged(const QString& file) {
    // Of two programs that meet the damage, the later must find the new file and leave it alone.
    QLockFile lock(file + ".lock");
    const QTemporaryDir scratch(file + ".new-XXXXXX");
    if (!lock.tryLock(Database::patience) || !scratch.isValid() || !isDamaged(file)) {
        return std::nullopt;
    }
    const QString fresh = scratch.filePath("database");
    try {
        salvage(file, fresh);
    } catch (const DatabaseError&) {
        return std::nullopt;
    }
    QString place = freeNameFor(file);
    if (!QFile::rename(file, place)) {
        return std::nullopt;
    }
    for (const char* suffix : {"-wal", "-shm"}) {
        QFile::rename(file + suffix, place + suffix);
    }
    QFile::rename(fresh, file);
    return place;
}

} // namespace quartet::rescue
