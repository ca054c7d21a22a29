#include "common/storage/profiles.h"

#include "common/storage/results.h"

namespace quartet {
namespace {

QStringList tablesWithProfiles(Database& database) {
    return database.texts("SELECT t.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c "
                          "WHERE t.type = 'table' AND c.name = 'profile'");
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

std::optional<Participant> Profiles::save(Participant profile) {
    const qint64 id = profile.id;
    const QString name = sqlText(profile.name);
    const auto write = [&](Database& database) -> qint64 {
        if (database.value("SELECT 1 FROM profiles WHERE name = ? AND id <> ?", {name, id})
                .isValid()) {
            return 0;
        }
        if (id == 0) {
            return database.insert("INSERT INTO profiles (name) VALUES (?)", {name});
        }
        database.run("UPDATE profiles SET name = ? WHERE id = ?", {name, id});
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

void reviveProfiles(Database& database) {
    for (const QString& table : tablesWithProfiles(database)) {
        // A match may still know the name.
        for (const char* name :
             {"(SELECT name FROM participants WHERE kind = 'profile' AND player = lost)",
              "'#' || lost"}) {
            database.run(
                QString("INSERT OR IGNORE INTO profiles SELECT lost, %1 FROM (SELECT DISTINCT "
                        "profile AS lost FROM %2 WHERE profile NOT IN (SELECT id FROM profiles) "
                        "AND profile <> 0)")
                    .arg(name, table));
        }
    }
}

} // namespace quartet
