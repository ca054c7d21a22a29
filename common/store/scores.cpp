#include "common/store/scores.h"

#include "common/store/replay_format.h"

namespace quartet::scores {
namespace {

QList<Score> select(Database& database, const QString& rest, const QVariantList& values = {}) {
    QSqlQuery row =
        database.run(QString("SELECT %1 FROM %2 %3").arg(columns, tables, rest), values);
    QList<Score> scores;
    while (row.next()) {
        scores << scoreOf(row);
    }
    return scores;
}

Category categoryOf(const QSqlQuery& row) {
    return {textOf(row, "game"), textOf(row, "mode"),
            difficultyFromId(textOf(row, "difficulty")).value_or(Difficulty::Easy),
            textOf(row, "board")};
}

QVariantList columnsOf(const Category& category) {
    return {sqlText(category.game), sqlText(category.mode),
            sqlText(difficultyId(category.difficulty)), sqlText(category.board)};
}

QString unassistedBy(std::optional<qint64> profile) {
    return profile ? QString("assisted = 0 AND profile = %1").arg(*profile) : "assisted = 0";
}

QList<Score> ranked(Database& database, const Category& category, Genre genre, int count,
                    std::optional<qint64> profile) {
    return select(database,
                  QString("WHERE game = ? AND mode = ? AND difficulty = ? AND board = ? AND %1 "
                          "ORDER BY score %2, effort, score_id LIMIT ?")
                      .arg(unassistedBy(profile), genre == Genre::Arcade ? "DESC" : "ASC"),
                  columnsOf(category) + QVariantList{count});
}

} // namespace

Score scoreOf(const QSqlQuery& row) {
    return {row.value("score_id").toLongLong(),
            categoryOf(row),
            {outcomeFromId(textOf(row, "result")).value_or(Outcome::Unfinished),
             row.value("score").toInt(), row.value("effort").toInt(),
             row.value("assisted").toBool()},
            QDateTime::fromSecsSinceEpoch(row.value("finished_at").toLongLong()),
            row.value("profile_name").toString()};
}

qint64 add(Database& database, qint64 profile, const Record& record, const QDateTime& finishedAt) {
    const Standing& standing = record.standing;
    return database
        .run("INSERT INTO scores (game, mode, difficulty, board, result, score, effort, assisted, "
             "profile, finished_at, replay) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
             columnsOf(record.setup.category) +
                 QVariantList{sqlText(outcomeId(standing.outcome)), standing.score, standing.effort,
                              standing.assisted, profile, finishedAt.toSecsSinceEpoch(),
                              QString::fromUtf8(writeReplay(record))})
        .lastInsertId()
        .toLongLong();
}

void remove(Database& database, qint64 id) {
    database.run("DELETE FROM scores WHERE id = ?", {id});
}

QList<Score> top(Database& database, const Category& category, Genre genre, int count) {
    return ranked(database, category, genre, count, std::nullopt);
}

QList<Score> bests(Database& database, const GameRules& game, std::optional<qint64> profile) {
    QSqlQuery row = database.run(
        QString("SELECT game, mode, difficulty, board FROM scores WHERE game = ? AND %1 "
                "GROUP BY mode, difficulty, board ORDER BY MAX(id) DESC")
            .arg(unassistedBy(profile)),
        {sqlText(game.id)});
    QList<Score> scores;
    while (row.next()) {
        scores += ranked(database, categoryOf(row), game.genre, 1, profile);
    }
    return scores;
}

QList<Score> all(Database& database, const std::optional<std::string>& game) {
    return game ? select(database, "WHERE game = ? ORDER BY score_id", {sqlText(*game)})
                : select(database, "ORDER BY score_id");
}

std::optional<Record> replayOf(Database& database, qint64 id) {
    QSqlQuery row = database.run("SELECT replay FROM scores WHERE id = ?", {id});
    if (!row.next()) {
        return std::nullopt;
    }
    return readReplay(row.value(0).toString().toUtf8());
}

} // namespace quartet::scores
