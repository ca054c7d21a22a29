#include "common/storage/damaged_file.h"

#include "common/storage/table_copy.h"

#include <QFileInfo>

#include <numeric>

namespace quartet {
namespace {

/// Where no index tells which rows there are, so many are tried beyond the first that fails.
constexpr qint64 mostGuesses = 100'000;
constexpr qint64 smallestRow = 16;

/// SQLite cannot tell when the last page of a long text has been zeroed.
bool hasZeroedText(const QSqlRecord& row) {
    for (int column = 0; column < row.count(); ++column) {
        if (const QVariant value = row.value(column);
            value.typeId() == QMetaType::QString && value.toString().endsWith(QChar::Null)) {
            return true;
        }
    }
    return false;
}

} // namespace

bool isSound(Database& database) {
    try {
        if (database.value("PRAGMA integrity_check(1)") != "ok") {
            return false;
        }
        // The same test as in hasZeroedText(), for every column of text.
        return std::ranges::none_of(
            database.texts(
                "SELECT printf('SELECT 1 FROM %s WHERE substr(CAST(%s AS BLOB), -1) = x''00''', "
                "t.name, c.name) FROM sqlite_master AS t, pragma_table_info(t.name) AS c WHERE "
                "t.type = 'table' AND c.name IN ('replay', 'actions', 'moves', 'inputs', "
                "'summary')"),
            [&](const QString& search) { return database.value(search).isValid(); });
    } catch (const DatabaseError& error) {
        if (error.fault() != DatabaseError::Fault::Damage) {
            throw;
        }
        return false;
    }
}

DamagedFile::DamagedFile(const QString& file)
    : database_(openReadOnly(file)), size_(QFileInfo(file).size()) {
    // With this, SQLite reads a file that is cut off.
    attempt([](Database& database) { database.run("PRAGMA writable_schema = ON"); });
}

bool DamagedFile::attempt(const std::function<void(Database&)>& read) {
    try {
        read(*database_);
        return true;
    } catch (const DatabaseError& error) {
        // Perhaps that of the file which takes the rows, so that readable ones would be left out.
        if (error.fault() == DatabaseError::Fault::Disk) {
            throw;
        }
        return false;
    }
}

/// An index lies on other pages than its table.
std::optional<QList<qint64>> DamagedFile::rowidsInIndex(const QString& table) {
    std::optional<QList<qint64>> rowids;
    attempt([&](Database& database) {
        const QVariant index =
            database.value("SELECT name FROM pragma_index_list(?) WHERE NOT partial", {table});
        rowids = database.select(
            QString("SELECT rowid FROM %1 INDEXED BY %2").arg(table, index.toString()), {},
            [](const QSqlQuery& row) { return row.value(0).toLongLong(); });
    });
    return rowids;
}

DamagedFile::TableReport DamagedFile::readTable(const QString& table, const Keep& keep) {
    QList<qint64> read;
    bool hasZeroes = false;
    const auto readWhere = [&](const QString& condition) {
        return attempt([&](Database& database) {
            QSqlQuery row =
                database.run(QString("SELECT rowid, * FROM %1 %2").arg(table, condition));
            while (advance(row)) {
                read << row.value(0).toLongLong();
                QSqlRecord record = row.record();
                record.remove(0);
                hasZeroedText(record) ? void(hasZeroes = true) : keep(record);
            }
        });
    };
    if (readWhere("ORDER BY rowid")) {
        return {!hasZeroes, read};
    }
    const qint64 reached = read.isEmpty() ? 0 : read.last();
    readWhere("ORDER BY rowid DESC");
    const TableReport report{false, rowidsInIndex(table)};
    QList<qint64> guesses(std::min(mostGuesses, size_ / smallestRow));
    std::iota(guesses.begin(), guesses.end(), reached + 1);
    // One by one, since a scan ends at the first bad page.
    const QSet<qint64> done(read.begin(), read.end());
    for (const qint64 rowid : report.rowids.value_or(guesses)) {
        if (!done.contains(rowid)) {
            readWhere(QString("WHERE rowid = %1").arg(rowid));
        }
    }
    return report;
}

} // namespace quartet
