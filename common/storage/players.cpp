#include "common/storage/players.h"

namespace quartet::players {
namespace {

QList<Player> select(Database& database, const QString& rest, const QVariantList& values = {}) {
    QSqlQuery row = database.run("SELECT * FROM players " + rest, values);
    QList<Player> found;
    while (advance(row)) {
        found.append({{kindFromId(textOf(row, "kind")).value_or(Participant::Kind::Guest),
                       textOf(row, "name"), row.value("id").toLongLong()},
                      {row.value("command").toString(),
                       std::chrono::milliseconds(row.value("move_ms").toInt()),
                       row.value("keeps_input_open").toBool()},
                      row.value("rating").toDouble(),
                      row.value("wins").toInt(),
                      row.value("draws").toInt(),
                      row.value("losses").toInt()});
    }
    return found;
}

QList<Player> namesakes(Database& database, const Participant& participant) {
    return select(database, "WHERE kind = ? AND name = ?",
                  {sqlText(kindId(participant.kind)), sqlText(participant.name)});
}

} // namespace

QList<Player> all(Database& database) {
    return select(database, "ORDER BY rating DESC, id");
}

std::optional<Player> find(Database& database, const Participant& participant) {
    const QList<Player> found =
        participant.kind == Participant::Kind::BuiltInBot
            ? namesakes(database, participant)
            : select(database, "WHERE kind = ? AND id = ?",
                     {sqlText(kindId(participant.kind)), static_cast<qint64>(participant.id)});
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

std::optional<qint64> save(Database& database, const Player& player) {
    const Participant& participant = player.participant;
    const qint64 id = participant.id;
    const QList<Player> holders = namesakes(database, participant);
    if (!holders.isEmpty() && holders.first().participant.id != id) {
        return std::nullopt;
    }
    for (const char* seat : {"first", "second"}) {
        database.run(QString("UPDATE matches SET %1_name = ? WHERE (%1_kind, %1_name) = "
                             "(SELECT kind, name FROM players WHERE id = ?)")
                         .arg(seat),
                     {sqlText(participant.name), id});
    }
    const QSqlQuery added = database.run(
        "INSERT INTO players (id, kind, name, rating, command, move_ms, keeps_input_open) "
        "VALUES (NULLIF(?, 0), ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET "
        "name = excluded.name, command = excluded.command, move_ms = excluded.move_ms, "
        "keeps_input_open = excluded.keeps_input_open",
        {id, sqlText(kindId(participant.kind)), sqlText(participant.name), Player::firstRating,
         sqlText(player.program.command.toStdString()),
         static_cast<qint64>(player.program.moveLimit.count()), player.program.keepsInputOpen});
    return id != 0 ? id : added.lastInsertId().toLongLong();
}

void saveResults(Database& database, const Player& player) {
    database.run("UPDATE players SET rating = ?, wins = ?, draws = ?, losses = ? WHERE id = ?",
                 {player.rating, player.wins, player.draws, player.losses,
                  static_cast<qint64>(player.participant.id)});
}

void adoptGuestGames(Database& database, qint64 profile) {
    for (const char* table : {"scores", "saved_games", "bookmarks"}) {
        database.run(QString("UPDATE %1 SET profile = ? WHERE profile = 0").arg(table), {profile});
    }
}

void remove(Database& database, qint64 id) {
    database.run("DELETE FROM players WHERE id = ?", {id});
}

} // namespace quartet::players
