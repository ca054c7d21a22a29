#include "common/store/scores.h"

#include "common/store/replay_format.h"

namespace quartet::scores {
namespace {

QString selectScores(const QString& rest) {
    return "SELECT id, game, mode, difficulty, board, result, score, effort, finished_at "
           "FROM scores " +
           rest;
}

std::string textOf(const QSqlQuery& row, const char* column) {
    return row.value(column).toString().toStdString();
}

Category categoryOf(const QSqlQuery& row) {
    return {textOf(row, "game"), textOf(row, "mode"),
            difficultyFromId(textOf(row, "difficulty")).value_or(Difficulty::Easy),
            textOf(row, "board")};
}

QList<Score> readScores(QSqlQuery row) {
    QList<Score> scores;
    while (row.next()) {
        scores.append({row.value("id").toLongLong(),
                       categoryOf(row),
                       {outcomeFromId(textOf(row, "result")).value_or(Outcome::Unfinished),
                        row.value("score").toInt(), row.value("effort").toInt()},
                       QDateTime::fromSecsSinceEpoch(row.value("finished_at").toLongLong())});
    }
    return scores;
}

QVariantList columnsOf(const Category& category) {
    return {sqlText(category.game), sqlText(category.mode),
            sqlText(difficultyId(category.difficulty)), sqlText(category.board)};
}

} // namespace

void add(Database& database, const Record& record, const QDateTime& finishedAt) {
    const Standing& standing = record.standing;
    database.run("INSERT INTO scores (game, mode, difficulty, board, result, score, effort, "
                 "finished_at, replay) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 columnsOf(record.setup.category) +
                     QVariantList{sqlText(outcomeId(standing.outcome)), standing.score,
                                  standing.effort, finishedAt.toSecsSinceEpoch(),
                                  QString::fromUtf8(writeReplay(record))});
}

QList<Score> top(Database& database, const Category& category, Genre genre, int count) {
    const QString sql = selectScores("WHERE game = ? AND mode = ? AND difficulty = ? AND board = ? "
                                     "ORDER BY score %1, effort, id LIMIT ?")
                            .arg(genre == Genre::Arcade ? "DESC" : "ASC");
    return readScores(database.run(sql, columnsOf(category) + QVariantList{count}));
}

QList<Score> bests(Database& database, const GameRules& game) {
    QSqlQuery row = database.run("SELECT game, mode, difficulty, board FROM scores WHERE game = ? "
                                 "GROUP BY mode, difficulty, board ORDER BY MAX(id) DESC",
                                 {sqlText(game.id)});
    QList<Score> scores;
    while (row.next()) {
        scores += top(database, categoryOf(row), game.genre, 1);
    }
    return scores;
}

QList<Score> all(Database& database, const std::optional<std::string>& game) {
    return readScores(
        game ? database.run(selectScores("WHERE game = ? ORDER BY id"), {sqlText(*game)})
             : database.run(selectScores("ORDER BY id")));
}

std::optional<Record> replayOf(Database& database, qint64 id) {
    QSqlQuery row = database.run("SELECT replay FROM scores WHERE id = ?", {id});
    if (!row.next()) {
        return std::nullopt;
    }
    return readReplay(row.value(0).toString().toUtf8());
}

} // namespace quartet::scores
