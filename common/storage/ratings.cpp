#include "common/storage/ratings.h"

#include "common/storage/rows.h"

#include <cmath>

namespace quartet {
namespace {

/// The most that one match can move a rating.
constexpr double eloFactor = 32;

QList<Rating> ratingsIn(Database& database, const std::string& game) {
    return database.select(
        "SELECT kind, player, name, rating, wins, draws, losses FROM ratings WHERE game = ? "
        "UNION ALL SELECT 'profile', id, name, ?, 0, 0, 0 FROM profiles WHERE id NOT IN "
        "(SELECT player FROM ratings WHERE game = ? AND kind = 'profile') "
        "ORDER BY rating DESC, kind DESC, player",
        {sqlText(game), Rating::first, sqlText(game)}, [](const QSqlQuery& row) {
            return Rating{participantOf(row), row.value("rating").toDouble(),
                          row.value("wins").toInt(), row.value("draws").toInt(),
                          row.value("losses").toInt()};
        });
}

std::optional<Rating> ratingAmong(const QList<Rating>& all, const Participant& participant) {
    const auto found = std::ranges::find_if(
        all, [&](const Rating& rating) { return rating.participant.isSameAs(participant); });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

void put(Database& database, const std::string& game, const Rating& rating) {
    database.run("REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                 QVariantList{sqlText(game)} + columnsOf(rating.participant) +
                     QVariantList{rating.points, rating.wins, rating.draws, rating.losses});
}

/// 1 for doing better than the rival, 0 for doing worse, and a half for the same.
double pointsAgainst(Outcome own, Outcome rival) {
    if (own == rival) {
        return 0.5;
    }
    return own == Outcome::Won || rival == Outcome::Lost ? 1 : 0;
}

/// With more than two seats, a match counts as the mean of its pairs.
double changeFor(std::size_t seat, const std::vector<double>& before, const Replay& match) {
    double surprise = 0;
    for (std::size_t rival = 0; rival < before.size(); ++rival) {
        const double expected = 1 / (1 + std::pow(10, (before[rival] - before[seat]) / 400));
        surprise +=
            pointsAgainst(match.results[seat].outcome, match.results[rival].outcome) - expected;
    }
    return eloFactor * surprise / static_cast<double>(before.size() - 1);
}

} // namespace

QList<Rating> Ratings::all() {
    return store_.read([this](Database& database) { return ratingsIn(database, game_); });
}

std::optional<Rating> Ratings::of(const Participant& participant) {
    return ratingAmong(all(), participant);
}

namespace ratings {

void settle(Database& database, qint64 resultId, const Replay& match) {
    const std::string& game = match.setup.category.game;
    const std::vector<Participant>& seats = match.setup.participants;
    const QList<Rating> known = ratingsIn(database, game);
    // Whoever has no rating counts as a newcomer.
    std::vector<double> before;
    std::ranges::transform(seats, std::back_inserter(before), [&](const Participant& participant) {
        return ratingAmong(known, participant).value_or(Rating{}).points;
    });
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        std::optional<Rating> rating = ratingAmong(known, seats[seat]);
        if (!rating && seats[seat].kind == Participant::Kind::BuiltInBot) {
            rating = {seats[seat]};
        }
        if (!rating) {
            continue;
        }
        const bool meetsItself = std::ranges::count_if(seats, [&](const Participant& other) {
                                     return other.isSameAs(seats[seat]);
                                 }) > 1;
        const double change = meetsItself ? 0 : changeFor(seat, before, match);
        if (!meetsItself) {
            const Outcome outcome = match.results[seat].outcome;
            rating->points += change;
            rating->wins += outcome == Outcome::Won ? 1 : 0;
            rating->draws += outcome == Outcome::Drawn ? 1 : 0;
            rating->losses += outcome == Outcome::Lost ? 1 : 0;
        }
        put(database, game, *rating);
        // The name too, which may have changed while the match lay saved.
        database.run("UPDATE participants SET name = ?, rating = ?, rating_change = ? "
                     "WHERE result = ? AND seat = ?",
                     {sqlText(rating->participant.name),
                      meetsItself ? QVariant() : QVariant(rating->points), change, resultId,
                      static_cast<int>(seat)});
    }
}

void enrol(Database& database, const std::string& game, const Participant& bot) {
    put(database, game, {bot});
}

void withdraw(Database& database, const std::string& game, const Participant& bot) {
    database.run("DELETE FROM ratings WHERE game = ? AND kind = ? AND player = ?",
                 QVariantList{sqlText(game)} + columnsOf(bot).first(2));
}

void rename(Database& database, const Participant& renamed,
            const std::optional<std::string>& game) {
    const QVariantList values = QVariantList{sqlText(renamed.name)} + columnsOf(renamed).first(2) +
                                QVariantList{game ? QVariant(sqlText(*game)) : QVariant()};
    database.run("UPDATE ratings SET name = ? WHERE kind = ? AND player = ? "
                 "AND IFNULL(game = ?, TRUE)",
                 values);
    database.run("UPDATE participants SET name = ? WHERE kind = ? AND player = ? "
                 "AND IFNULL((SELECT game FROM results WHERE id = result) = ?, TRUE)",
                 values);
}

} // namespace ratings
} // namespace quartet
