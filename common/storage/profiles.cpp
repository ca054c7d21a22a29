#include "common/storage/profiles.h"

#include "common/storage/ratings.h"

namespace quartet {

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
        ratings::rename(database, profile);
        return id;
    };
    profile.id = store_.writeNow(write).value_or(0);
    return profile.id == 0 ? std::nullopt : std::optional(profile);
}

void Profiles::adoptGuestGames(qint64 profile) {
    store_.write({[profile](Database& database) {
        const QStringList tables =
            database.select("SELECT t.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c "
                            "WHERE t.type = 'table' AND c.name = 'profile'",
                            {}, [](const QSqlQuery& row) { return row.value(0).toString(); });
        for (const QString& table : tables) {
            database.run("UPDATE " + table + " SET profile = ? WHERE profile = 0", {profile});
        }
    }});
}

} // namespace quartet
