#include "common/store/matches.h"

#include "common/store/players.h"
#include "common/store/scores.h"

#include <cmath>

namespace quartet::matches {
namespace {

/// The most that one match can move a rating.
constexpr double eloFactor = 32;

double ratingChange(double own, double rival, double points) {
    return eloFactor * (points - 1 / (1 + std::pow(10, (rival - own) / 400)));
}

/// Whoever has no row counts as a newcomer with id 0, and stays one.
Player playerFor(Database& database, const Contender& contender) {
    if (const auto known = players::find(database, contender)) {
        return *known;
    }
    Player player{{contender.kind, contender.name}};
    if (contender.kind == Contender::Kind::BuiltInBot) {
        player.contender.id = players::save(database, player).value_or(0);
    }
    return player;
}

/// Stores what the match does to a player, and returns the four columns of that seat.
QVariantList settle(Database& database, Player player, const Player& rival, double points) {
    const bool isRated = player.contender.id != 0 && player.contender != rival.contender;
    const double change = isRated ? ratingChange(player.rating, rival.rating, points) : 0;
    if (isRated) {
        player.rating += change;
        player.wins += points == 1 ? 1 : 0;
        player.draws += points == 0.5 ? 1 : 0;
        player.losses += points == 0 ? 1 : 0;
        players::saveResults(database, player);
    }
    return {sqlText(kindId(player.contender.kind)), sqlText(player.contender.name),
            isRated ? QVariant(player.rating) : QVariant(), change};
}

Contender contenderOf(const QSqlQuery& row, const QString& seat) {
    return {kindFromId(textOf(row, seat + "_kind")).value_or(Contender::Kind::Guest),
            textOf(row, seat + "_name")};
}

Match::Seat seatOf(const QSqlQuery& row, const QString& seat) {
    const QVariant rating = row.value(seat + "_rating");
    return {contenderOf(row, seat),
            rating.isNull() ? std::nullopt : std::optional(rating.toDouble()),
            row.value(seat + "_change").toDouble()};
}

} // namespace

void add(Database& database, qint64 scoreId, const Record& record) {
    const Player first = playerFor(database, record.setup.contenders.at(0));
    const Player second = playerFor(database, record.setup.contenders.at(1));
    double points = 0.5;
    if (record.standing.outcome != Outcome::Drawn) {
        points = record.standing.outcome == Outcome::Won ? 1 : 0;
    }
    database.run("INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 QVariantList{scoreId} + settle(database, first, second, points) +
                     settle(database, second, first, 1 - points));
}

QList<qint64> ids(Database& database, const MatchFilter& filter) {
    QString sql = "SELECT id FROM matches";
    QVariantList who;
    if (filter) {
        sql += " WHERE first_kind = ? AND first_name = ? UNION " + sql +
               " WHERE second_kind = ? AND second_name = ?";
        who = {sqlText(kindId(filter->kind)), sqlText(filter->name)};
    }
    QSqlQuery row = database.run(sql + " ORDER BY id DESC", who + who);
    QList<qint64> found;
    while (advance(row)) {
        found << row.value(0).toLongLong();
    }
    return found;
}

QList<Match> find(Database& database, const QList<qint64>& ids) {
    QStringList numbers;
    for (const qint64 id : ids) {
        numbers << QString::number(id);
    }
    QSqlQuery row = database.run(
        QString("SELECT %1, matches.* FROM matches JOIN %2 WHERE scores.id = matches.id AND "
                "matches.id IN (%3) ORDER BY matches.id DESC")
            .arg(scores::columns, scores::tables, numbers.join(',')));
    QList<Match> found;
    while (advance(row)) {
        found.append({scores::scoreOf(row), {seatOf(row, "first"), seatOf(row, "second")}});
    }
    return found;
}

QList<Contender> contenders(Database& database) {
    QSqlQuery row = database.run("SELECT first_kind, first_name FROM matches UNION "
                                 "SELECT second_kind, second_name FROM matches ORDER BY 1 DESC, 2");
    QList<Contender> found;
    while (advance(row)) {
        found << contenderOf(row, "first");
    }
    return found;
}

} // namespace quartet::matches
