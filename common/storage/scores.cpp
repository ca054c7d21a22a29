#include "common/storage/scores.h"

#include "common/storage/replay_format.h"

namespace quartet::scores {
namespace {

QList<Score> select(Database& database, const QString& rest, const QVariantList& values = {}) {
    QSqlQuery row =
        database.run(QString("SELECT %1 FROM %2 %3").arg(columns, tables, rest), values);
    QList<Score> scores;
    while (advance(row)) {
        scores << scoreOf(row);
    }
    return scores;
}

Category categoryOf(const QSqlQuery& row) {
    return {textOf(row, "game"), textOf(row, "mode"),
            difficultyFromId(textOf(row, "difficulty")).value_or(Difficulty::Easy),
            textOf(row, "board"), textOf(row, "title")};
}

QVariantList columnsOf(const Category& category) {
    return {sqlText(category.game), sqlText(category.mode),
            sqlText(difficultyId(category.difficulty)), sqlText(category.board)};
}

QString unassistedBy(std::optional<qint64> profile) {
    return profile ? QString("assisted = 0 AND profile = %1").arg(*profile) : "assisted = 0";
}

QString ranking(Genre genre) {
    return genre == Genre::Arcade ? "score DESC, effort, scores.id" : "score, effort, scores.id";
}

QList<Score> ranked(Database& database, const Category& category, Genre genre, int count,
                    std::optional<qint64> profile) {
    return select(database,
                  QString("WHERE game = ? AND mode = ? AND difficulty = ? AND board = ? AND %1 "
                          "ORDER BY %2 LIMIT ?")
                      .arg(unassistedBy(profile), ranking(genre)),
                  columnsOf(category) + QVariantList{count});
}

QList<Score> bestsAmong(Database& database, const GameRules& game, const QString& condition) {
    return select(database,
                  QString("JOIN (SELECT id AS ranked_id, MAX(id) OVER category AS latest, "
                          "ROW_NUMBER() OVER (category ORDER BY %1) AS place "
                          "FROM scores WHERE game = ? AND %2 "
                          "WINDOW category AS (PARTITION BY mode, difficulty, board)) "
                          "ON ranked_id = scores.id WHERE place = 1 ORDER BY latest DESC")
                      .arg(ranking(game.genre), condition),
                  {sqlText(game.id)});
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

qint64 add(Database& database, qint64 profile, const Replay& record, const QDateTime& finishedAt) {
    const Result& standing = record.standing;
    return database
        .run("INSERT INTO scores (game, mode, difficulty, board, title, result, score, effort, "
             "assisted, profile, finished_at, replay) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
             columnsOf(record.setup.category) +
                 QVariantList{sqlText(record.setup.category.title),
                              sqlText(outcomeId(standing.outcome)), standing.score, standing.effort,
                              standing.assisted, profile, finishedAt.toSecsSinceEpoch(),
                              QString::fromUtf8(writeReplay(record))})
        .lastInsertId()
        .toLongLong();
}

bool exists(Database& database, qint64 id) {
    QSqlQuery row = database.run("SELECT 1 FROM scores WHERE id = ?", {id});
    return advance(row);
}

void remove(Database& database, qint64 id) {
    database.run("DELETE FROM scores WHERE id = ?", {id});
}

QList<Score> top(Database& database, const Category& category, Genre genre, int count) {
    return ranked(database, category, genre, count, std::nullopt);
}

QList<Score> own(Database& database, const Category& category, Genre genre, qint64 profile) {
    constexpr int unlimited = -1;
    return ranked(database, category, genre, unlimited, profile);
}

QList<Score> bests(Database& database, const GameRules& game, std::optional<qint64> profile) {
    return bestsAmong(database, game, unassistedBy(profile));
}

QList<Score> assistedBests(Database& database, const GameRules& game, qint64 profile) {
    return bestsAmong(database, game, QString("assisted = 1 AND profile = %1").arg(profile));
}

QList<Score> all(Database& database, const std::optional<std::string>& game) {
    return game ? select(database, "WHERE game = ? ORDER BY score_id", {sqlText(*game)})
                : select(database, "ORDER BY score_id");
}

std::optional<Replay> replayOf(Database& database, qint64 id) {
    QSqlQuery row = database.run("SELECT replay FROM scores WHERE id = ?", {id});
    if (!advance(row)) {
        return std::nullopt;
    }
    return readReplay(row.value(0).toString().toUtf8());
}

} // namespace quartet::scores
