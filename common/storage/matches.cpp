#include "common/storage/matches.h"

#include "common/storage/players.h"
#include "common/storage/scores.h"

#include <cmath>

namespace quartet::matches {
namespace {

/// The most that one match can move a rating.
constexpr double eloFactor = 32;

double ratingChange(double own, double rival, double points) {
    return eloFactor * (points - 1 / (1 + std::pow(10, (rival - own) / 400)));
}

/// Whoever has no row counts as a newcomer with id 0, and stays one.
Player playerFor(Database& database, const Participant& participant) {
    if (const auto known = players::find(database, participant)) {
        return *known;
    }
    Player player{{participant.kind, participant.name}};
    if (participant.kind == Participant::Kind::BuiltInBot) {
        player.participant.id = players::save(database, player).value_or(0);
    }
    return player;
}

/// Stores what the match does to a player, and returns the four columns of that seat.
QVariantList settle(Database& database, Player player, const Player& rival, double points) {
    const bool isRated = player.participant.id != 0 && player.participant != rival.participant;
    const double change = isRated ? ratingChange(player.rating, rival.rating, points) : 0;
    if (isRated) {
        player.rating += change;
        player.wins += points == 1 ? 1 : 0;
        player.draws += points == 0.5 ? 1 : 0;
        player.losses += points == 0 ? 1 : 0;
        players::saveResults(database, player);
    }
    return {sqlText(kindId(player.participant.kind)), sqlText(player.participant.name),
            isRated ? QVariant(player.rating) : QVariant(), change};
}

Participant participantOf(const QSqlQuery& row, const QString& seat) {
    return {kindFromId(textOf(row, seat + "_kind")).value_or(Participant::Kind::Guest),
            textOf(row, seat + "_name")};
}

Match::Seat seatOf(const QSqlQuery& row, const QString& seat) {
    const QVariant rating = row.value(seat + "_rating");
    return {participantOf(row, seat),
            rating.isNull() ? std::nullopt : std::optional(rating.toDouble()),
            row.value(seat + "_change").toDouble()};
}

} // namespace

void add(Database& database, qint64 scoreId, const Replay& record) {
    const Player first = playerFor(database, record.setup.participants.at(0));
    const Player second = playerFor(database, record.setup.participants.at(1));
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

QList<Participant> participants(Database& database) {
    QSqlQuery row = database.run("SELECT first_kind, first_name FROM matches UNION "
                                 "SELECT second_kind, second_name FROM matches ORDER BY 1 DESC, 2");
    QList<Participant> found;
    while (advance(row)) {
        found << participantOf(row, "first");
    }
    return found;
}

} // namespace quartet::matches
