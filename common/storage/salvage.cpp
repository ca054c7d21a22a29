#include "common/storage/salvage.h"

#include "common/storage/damaged_file.h"
#include "common/storage/profiles.h"
#include "common/storage/results.h"
#include "common/storage/rolling_backups.h"
#include "common/storage/table_copy.h"

#include <QLockFile>
#include <QTemporaryDir>

namespace quartet {
namespace {

/// Left unused where it is not known which ids had been given out.
constexpr qint64 idMargin = 1'000'000;

using Reports = QMap<QString, DamagedFile::TableReport>;

/// These are made anew from the other tables.
bool isDerived(const QString& table) {
    return table == "ratings" || table == "game_versions";
}

/// These only complete the rows of another table.
bool isDetail(const QString& table) {
    return table == "participants" || table == "save_tracks";
}

bool hasIds(Database& database, const QString& table) {
    return database.value("SELECT 1 FROM pragma_table_info(?) WHERE name = 'id'", {table})
        .isValid();
}

bool isDamaged(const QString& file, const Schema& schema) {
    try {
        const std::unique_ptr<Database> database = openReadOnly(file);
        schema.refuseNewer(*database);
        return QFileInfo(file).size() == 0 || !isSound(*database);
    } catch (const DatabaseError& error) {
        return error.fault() == DatabaseError::Fault::Damage;
    }
}

Reports copyReadableRows(DamagedFile& damaged, Database& fresh) {
    Reports reports;
    for (const QString& table : tablesIn(fresh)) {
        if (!isDerived(table)) {
            reports[table] = damaged.readTable(
                table, [&](const QSqlRecord& row) { insertRow(fresh, table, row); });
        }
    }
    return reports;
}

void keepIds(DamagedFile& damaged, Database& fresh) {
    const auto reserve = [&](const QSqlRecord& row) {
        reserveIds(fresh, row.value(0).toString(), row.value(1).toLongLong());
    };
    if (!damaged.readTable("sqlite_sequence", reserve).isWhole) {
        for (const QString& table : tablesIn(fresh)) {
            if (hasIds(fresh, table)) {
                reserveIds(fresh, table,
                           fresh.value("SELECT MAX(id) FROM " + table).toLongLong() + idMargin);
            }
        }
    }
}

void removeOrphans(Database& fresh) {
    for (QSqlQuery orphan = fresh.run("PRAGMA foreign_key_check"); advance(orphan);) {
        fresh.run("DELETE FROM " + orphan.value(0).toString() + " WHERE rowid = ?",
                  {orphan.value(1)});
    }
}

/// A save is of use only with all of its actions.
void removeBrokenSaves(Database& fresh, Reports& reports) {
    const QSqlQuery removal = fresh.run(
        "DELETE FROM saves WHERE track_length <> "
        "(SELECT IFNULL(SUM(length(CAST(actions AS BLOB))), 0) FROM save_tracks WHERE save = id)");
    reports["saves"].isWhole &= removal.numRowsAffected() == 0;
    fresh.run("DELETE FROM save_tracks WHERE save NOT IN (SELECT id FROM saves)");
}

/// A row that has been deleted since the backup stays deleted, wherever that can be told.
void fillGaps(Database& backup, Database& fresh, const Reports& reports) {
    const auto copy = [&](const QString& table, const QString& condition) {
        QSqlQuery row = backup.run(QString("SELECT * FROM %1 WHERE %2").arg(table, condition));
        while (advance(row)) {
            insertRow(fresh, table, row.record());
        }
    };
    // The actions of two versions of a save must not be mixed.
    copy("save_tracks", "save NOT IN (" + fresh.texts("SELECT id FROM saves").join(',') + ')');
    for (const auto& [table, report] : reports.asKeyValueRange()) {
        if (!report.isWhole && table != "save_tracks") {
            copy(table, report.rowids && hasIds(fresh, table)
                            ? "id IN (" + sqlList(*report.rowids) + ')'
                            : QString("TRUE"));
        }
    }
}

std::optional<qint64> countLost(Database& fresh, const Reports& reports) {
    qint64 lost = 0;
    for (const auto& [table, report] : reports.asKeyValueRange()) {
        if (isDetail(table)) {
            continue;
        }
        if (!report.rowids) {
            return std::nullopt;
        }
        const qint64 kept = fresh.value("SELECT COUNT(*) FROM " + table).toLongLong();
        lost += std::max<qint64>(0, report.rowids->size() - kept);
    }
    return lost;
}

Salvage rebuild(const DataFolder& folder, const Schema& schema, Database& fresh) {
    DamagedFile damaged(folder.databaseFile());
    // The rows of an older version go into tables like their own, and are upgraded from there.
    damaged.attempt([&](Database& source) {
        if (Schema::versionOf(source) < Schema::version) {
            fresh.transaction([&] { copyLayout(source, fresh); });
        }
    });
    const bool isOlder = Schema::versionOf(fresh) > 0;
    if (!isOlder) {
        schema.migrate(fresh);
    }
    Salvage salvage;
    fresh.transaction([&] {
        Reports reports = copyReadableRows(damaged, fresh);
        if (!isOlder) {
            removeBrokenSaves(fresh, reports);
            if (const auto backup = RollingBackups::latestSound(folder, schema)) {
                fillGaps(*openReadOnly(backup->filePath()), fresh, reports);
                salvage.backupTime = backup->lastModified();
            }
            if (!reports["participants"].isWhole) {
                rebuildParticipants(fresh, schema.upgradeReplay);
            }
        }
        removeOrphans(fresh);
        keepIds(damaged, fresh);
        salvage.rowsLost = countLost(fresh, reports);
        if (!isOlder) {
            reviveProfiles(fresh);
        }
    });
    return salvage;
}

} // namespace

std::optional<Salvage> salvageIfDamaged(const DataFolder& folder, const Schema& schema) {
    const QString file = folder.databaseFile();
    // Of two programs that meet the damage, the later must find the new file and leave it alone.
    QLockFile lock(file + ".lock");
    const QTemporaryDir scratch(file + ".new-XXXXXX");
    if (!lock.tryLock(Database::patience) || !scratch.isValid() || !isDamaged(file, schema)) {
        return std::nullopt;
    }
    const QString freshFile = scratch.filePath("database");
    Salvage salvage;
    try {
        Database fresh(freshFile);
        salvage = rebuild(folder, schema, fresh);
    } catch (const DatabaseError&) {
        return std::nullopt;
    }
    salvage.setAsideAs = folder.freeName("damaged-" + QDate::currentDate().toString(Qt::ISODate));
    if (!QFile::rename(file, salvage.setAsideAs)) {
        return std::nullopt;
    }
    for (const char* suffix : {"-wal", "-shm"}) {
        QFile::rename(file + suffix, salvage.setAsideAs + suffix);
    }
    QFile::rename(freshFile, file);
    return salvage;
}

} // namespace quartet
