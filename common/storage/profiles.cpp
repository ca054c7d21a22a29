#include "common/storage/profiles.h"

#include "common/storage/results.h"

namespace quartet {
namespace {

QStringList tablesWithProfiles(Database& database) {
    return database.texts("SELECT t.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c "
                          "WHERE t.type = 'table' AND c.name = 'profile'");
}

/// Until one is chosen, profiles that were made in a row get different pictures.
constexpr const char* avatarColumn = "MAX(0, IFNULL(avatar, id - 1))";

/// The results in which a profile has a seat, and another profile has one too, or has none.
QString resultsOf(qint64 profile, bool isShared) {
    return QString("SELECT DISTINCT result FROM participants AS own WHERE profile = %1 AND %2 "
                   "EXISTS (SELECT 1 FROM participants WHERE result = own.result "
                   "AND profile NOT IN (0, %1))")
        .arg(profile)
        .arg(isShared ? "" : "NOT");
}

void removeProfile(Database& database, qint64 profile) {
    database.run("DELETE FROM results WHERE id IN (" + resultsOf(profile, false) + ')');
    for (const QString& table : tablesWithProfiles(database)) {
        // What is left of the results belongs to others as well.
        const bool isShared = table == "results" || table == "participants";
        database.run(
            (isShared ? "UPDATE " + table + " SET profile = NULL" : "DELETE FROM " + table) +
                " WHERE profile = ?",
            {profile});
    }
    database.run("DELETE FROM profiles WHERE id = ?", {profile});
}

} // namespace

QList<Participant> Profiles::all() {
    return store_.read([](Database& database) {
        return database.select(
            "SELECT * FROM profiles ORDER BY name", {}, [](const QSqlQuery& row) {
                return Participant{Participant::Kind::Profile, textOf(row, "name"),
                                   row.value("id").toLongLong()};
            });
    });
}

std::optional<Participant> Profiles::find(qint64 id) {
    const QList<Participant> profiles = all();
    const auto found = std::ranges::find(profiles, id, &Participant::id);
    return found == profiles.end() ? std::nullopt : std::optional(*found);
}

QHash<qint64, int> Profiles::avatars() {
    return store_.read([](Database& database) {
        QHash<qint64, int> avatars;
        QSqlQuery row = database.run(QString("SELECT id, %1 FROM profiles").arg(avatarColumn));
        while (advance(row)) {
            avatars.insert(row.value(0).toLongLong(), row.value(1).toInt());
        }
        return avatars;
    });
}

std::optional<Participant> Profiles::save(Participant profile, std::optional<int> avatar) {
    const QVariant picture = avatar ? *avatar : QVariant();
    const qint64 id = profile.id;
    const QString name = sqlText(profile.name);
    const auto write = [&](Database& database) -> qint64 {
        if (database.value("SELECT 1 FROM profiles WHERE name = ? AND id <> ?", {name, id})
                .isValid()) {
            return 0;
        }
        if (id == 0) {
            return database.insert("INSERT INTO profiles VALUES (NULL, ?, ?)", {name, picture});
        }
        database.run("UPDATE profiles SET name = ?, avatar = IFNULL(?, avatar) WHERE id = ?",
                     {name, picture, id});
        renameParticipant(database, profile);
        return id;
    };
    profile.id = store_.writeNow(write).value_or(0);
    return profile.id == 0 ? std::nullopt : std::optional(profile);
}

void Profiles::adoptGuestGames(qint64 profile) {
    store_.write({[profile](Database& database) {
        for (const QString& table : tablesWithProfiles(database)) {
            database.run("UPDATE " + table + " SET profile = ? WHERE profile = 0", {profile});
        }
    }});
    store_.renewBackup();
}

Profiles::Belongings Profiles::belongingsOf(qint64 profile) {
    return store_.read([profile](Database& database) {
        const auto count = [&](const QString& rows) {
            return database.value("SELECT COUNT(*) FROM (" + rows + ')').toInt();
        };
        return Belongings{count(resultsOf(profile, false)),
                          count(QString("SELECT 1 FROM saves WHERE profile = %1").arg(profile)),
                          count(resultsOf(profile, true))};
    });
}

bool Profiles::remove(qint64 profile) {
    const auto isRemoved = store_.writeNow([profile](Database& database) {
        removeProfile(database, profile);
        return true;
    });
    store_.renewBackup();
    return isRemoved.has_value();
}

/// With a new id, the matches that stay for others are no longer its own, nor is their rating.
std::optional<Participant> Profiles::reset(Participant profile) {
    const qint64 former = profile.id;
    const std::optional<qint64> id = store_.writeNow([&](Database& database) {
        const QVariant avatar = database.value(
            QString("SELECT %1 FROM profiles WHERE id = ?").arg(avatarColumn), {former});
        removeProfile(database, former);
        return database.insert("INSERT INTO profiles VALUES (NULL, ?, ?)",
                               {sqlText(profile.name), avatar});
    });
    store_.renewBackup();
    profile.id = id.value_or(0);
    return id ? std::optional(profile) : std::nullopt;
}

void reviveProfiles(Database& database) {
    for (const QString& table : tablesWithProfiles(database)) {
        // A match may still know the name.
        for (const char* name :
             {"(SELECT name FROM participants WHERE kind = 'profile' AND player = lost)",
              "'#' || lost"}) {
            database.run(
                QString("INSERT OR IGNORE INTO profiles SELECT lost, %1, NULL FROM (SELECT "
                        "DISTINCT profile AS lost FROM %2 WHERE profile NOT IN (SELECT id FROM "
                        "profiles) "
                        "AND profile <> 0)")
                    .arg(name, table));
        }
    }
}

} // namespace quartet
