#include "common/storage/history.h"

#include "common/storage/rows.h"

namespace quartet {
namespace {

constexpr const char* ownSeats =
    " FROM results JOIN participants ON result = id WHERE participants.profile = ? ";

} // namespace

int History::gamesPlayed() {
    return store_.read([this](Database& database) {
        return database
            .value(QString("SELECT COUNT(DISTINCT id)") + ownSeats + "AND game = ?",
                   {store_.profile(), sqlText(game_)})
            .toInt();
    });
}

QList<Moment> History::scores(const Category& category, int most) {
    QList<Moment> moments = store_.read([&](Database& database) {
        return database.select(
            QString("SELECT finished_at, score") + ownSeats +
                "AND (game, mode, options, difficulty, board) = (?, ?, ?, ?, ?) "
                "AND assisted = 0 ORDER BY id DESC LIMIT ?",
            QVariantList{store_.profile()} + columnsOf(category) + QVariantList{most},
            [](const QSqlQuery& row) { return Moment{finishOf(row), row.value(1).toDouble()}; });
    });
    std::ranges::reverse(moments);
    return moments;
}

QList<Moment> History::boardsWon(const QStringList& modes) {
    return countUp("board", modes);
}

QList<Moment> History::wins(const QStringList& modes) {
    return countUp("id", modes);
}

QList<Moment> History::countUp(const QString& grouping, const QStringList& modes) {
    return store_.read([&](Database& database) {
        double count = 0;
        return database.select(
            QString("SELECT MIN(finished_at) AS finished_at") + ownSeats +
                "AND game = ? AND outcome = 'won' AND assisted = 0 AND mode IN ('" +
                modes.join("','") + "') GROUP BY " + grouping + " ORDER BY 1",
            {store_.profile(), sqlText(game_)},
            [&count](const QSqlQuery& row) { return Moment{finishOf(row), ++count}; });
    });
}

} // namespace quartet
