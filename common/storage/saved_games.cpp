#include "common/storage/saved_games.h"

#include "common/storage/replay_format.h"

namespace quartet::savedGames {
namespace {

QVariantList columnsOf(const Key& key) {
    return {key.profile, sqlText(key.game), sqlText(key.slot)};
}

QString digestText(const InputLog& inputs, int steps) {
    return QString::number(inputs.digest(steps), 16);
}

/// How many of the inputs the slot already holds, or 0 if it holds others.
int stepsHeld(Database& database, const Key& key, const InputLog& inputs) {
    QSqlQuery row = database.run(
        "SELECT steps, inputs_digest FROM saved_games WHERE profile = ? AND game = ? AND slot = ?",
        columnsOf(key));
    if (!advance(row)) {
        return 0;
    }
    const int steps = row.value("steps").toInt();
    return row.value("inputs_digest") == digestText(inputs, steps) ? steps : 0;
}

} // namespace

void save(Database& database, const Key& key, const Replay& record) {
    const InputLog& inputs = record.inputs;
    const int held = stepsHeld(database, key, inputs);
    if (held == 0) {
        remove(database, key);
    }
    const QString summary =
        QString::fromUtf8(writeReplay({record.setup, {}, record.standing, record.checksum}));
    database.run(
        "INSERT INTO saved_games (profile, game, slot, summary, steps, inputs_digest, save_order) "
        "VALUES (?, ?, ?, ?, ?, ?, (SELECT IFNULL(MAX(save_order), 0) + 1 FROM saved_games)) "
        "ON CONFLICT (profile, game, slot) DO UPDATE SET summary = excluded.summary, "
        "steps = excluded.steps, inputs_digest = excluded.inputs_digest, "
        "save_order = excluded.save_order",
        columnsOf(key) + QVariantList{summary, inputs.steps(), digestText(inputs, inputs.steps())});
    if (inputs.steps() > held) {
        database.run("INSERT INTO saved_inputs (saved_game, first_step, inputs) "
                     "SELECT id, ?, ? FROM saved_games WHERE profile = ? AND game = ? AND slot = ?",
                     QVariantList{held, sqlText(inputs.toText(held))} + columnsOf(key));
    }
}

void remove(Database& database, const Key& key) {
    database.run("DELETE FROM saved_games WHERE profile = ? AND game = ? AND slot = ?",
                 columnsOf(key));
}

std::optional<Replay> load(Database& database, const Key& key) {
    // One statement, so that a save by another window cannot fall between summary and inputs.
    QSqlQuery row = database.run(
        "SELECT summary, inputs FROM saved_games LEFT JOIN saved_inputs ON saved_game = id "
        "WHERE profile = ? AND game = ? AND slot = ? ORDER BY first_step",
        columnsOf(key));
    if (!advance(row)) {
        return std::nullopt;
    }
    Replay record = readReplay(row.value(0).toString().toUtf8());
    QString inputs = row.value(1).toString();
    while (advance(row)) {
        inputs += row.value(1).toString();
    }
    record.inputs = InputLog::fromText(inputs.toStdString());
    return record;
}

std::optional<Key> latest(Database& database, qint64 profile, const std::string& game) {
    QSqlQuery row = database.run("SELECT slot FROM saved_games WHERE profile = ? AND game = ? "
                                 "ORDER BY save_order DESC LIMIT 1",
                                 {profile, sqlText(game)});
    if (!advance(row)) {
        return std::nullopt;
    }
    return Key{profile, game, row.value(0).toString().toStdString()};
}

} // namespace quartet::savedGames
