#include "common/storage/ratings.h"

#include "common/storage/profiles.h"
#include "common/storage/rows.h"

#include <cmath>

namespace quartet {
namespace {

/// The most that one match can move a rating.
constexpr double eloFactor = 32;
/// After so many matches, a reader saves the next one the work.
constexpr int matchesWorthCaching = 500;

/// 1 for doing better than the rival, 0 for doing worse, and a half for the same.
double pointsAgainst(Outcome own, Outcome rival) {
    if (own == rival) {
        return 0.5;
    }
    return own == Outcome::Won || rival == Outcome::Lost ? 1 : 0;
}

/// The ratings after every rated match. The table `ratings` is only a cache of them, which deleting
/// a match empties.
class Ladder {
public:
    struct Entry {
        Participant participant;
        Outcome outcome = Outcome::Drawn;
        /// Empty if the match did not count for this seat.
        std::optional<double> change{};
    };

    Ladder() = default;

    explicit Ladder(GameRules game) : game_(std::move(game)) {}

    Ladder(Database& database, const GameRules& game) : game_(game) {
        QSqlQuery row = database.run("SELECT * FROM ratings WHERE game = ?", {sqlText(game.id)});
        while (advance(row)) {
            ratings_.append({participantOf(row), row.value("rating").toDouble(),
                             row.value("wins").toInt(), row.value("draws").toInt(),
                             row.value("losses").toInt()});
            lastId_ = row.value("through").toLongLong();
        }
        catchUp(database, [](const QDateTime&) {});
    }

    /// Plays the matches that it does not know yet, and tells after each when it had ended.
    void catchUp(Database& database, const std::function<void(const QDateTime&)>& played) {
        QSqlQuery row =
            database.run("SELECT kind, player, name, outcome, id, finished_at FROM results "
                         "INDEXED BY rated_results JOIN participants ON result = id "
                         "WHERE game = ? AND rated_as IS NOT NULL AND id > ? ORDER BY id, seat",
                         {sqlText(game_.id), lastId_});
        for (bool hasRow = advance(row); hasRow; ++matchesPlayed_) {
            lastId_ = row.value(4).toLongLong();
            const QDateTime time = finishOf(row);
            lastMatch_.clear();
            for (; hasRow && row.value(4) == lastId_; hasRow = advance(row)) {
                lastMatch_.append({participantOf(row),
                                   outcomeFromId(textOf(row, "outcome")).value_or(Outcome::Drawn)});
            }
            playLastMatch();
            played(time);
        }
    }

    /// Whoever has no matches counts as a newcomer.
    Rating of(const Participant& participant) const {
        const qsizetype index = indexOf(participant);
        Rating rating = ratings_.value(index);
        rating.participant = participant;
        if (const auto fixed = game_.botRatings.find(participant.name);
            participant.kind == Participant::Kind::BuiltInBot && fixed != game_.botRatings.end()) {
            rating.points = fixed->second;
        }
        return rating;
    }

    /// Since the cache was written.
    int matchesPlayed() const { return matchesPlayed_; }
    qint64 lastId() const { return lastId_; }
    const QList<Entry>& lastMatch() const { return lastMatch_; }

    void writeCache(Database& database) const {
        database.run("DELETE FROM ratings WHERE game = ?", {sqlText(game_.id)});
        for (const Rating& rating : ratings_) {
            database.run(
                "INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                QVariantList{sqlText(game_.id)} + columnsOf(rating.participant) +
                    QVariantList{rating.points, rating.wins, rating.draws, rating.losses, lastId_});
        }
    }

    static bool canBeRated(const Participant& participant) {
        return participant.id != 0 || participant.kind == Participant::Kind::BuiltInBot;
    }

private:
    qsizetype indexOf(const Participant& participant) const {
        const auto isSame = [&](const Rating& rating) {
            return rating.participant.isSameAs(participant);
        };
        return std::ranges::find_if(ratings_, isSame) - ratings_.begin();
    }

    /// With more than two seats, a match counts as the mean of its pairs.
    std::optional<double> changeFor(const Entry& own) const {
        const auto isSelf = [&](const Entry& other) {
            return other.participant.isSameAs(own.participant);
        };
        if (!canBeRated(own.participant) || lastMatch_.size() < 2 ||
            std::ranges::count_if(lastMatch_, isSelf) > 1) {
            return std::nullopt;
        }
        double surprise = 0;
        for (const Entry& rival : lastMatch_) {
            const double lead = of(own.participant).points - of(rival.participant).points;
            surprise +=
                pointsAgainst(own.outcome, rival.outcome) - 1 / (1 + std::pow(10, -lead / 400));
        }
        const bool isFixed = own.participant.kind == Participant::Kind::BuiltInBot;
        return isFixed ? 0 : eloFactor * surprise / static_cast<double>(lastMatch_.size() - 1);
    }

    void playLastMatch() {
        for (Entry& entry : lastMatch_) {
            entry.change = changeFor(entry);
        }
        for (const auto& [participant, outcome, change] : std::as_const(lastMatch_)) {
            if (!change) {
                continue;
            }
            if (indexOf(participant) == ratings_.size()) {
                ratings_ << of(participant);
            }
            Rating& rating = ratings_[indexOf(participant)];
            rating.points += *change;
            rating.wins += outcome == Outcome::Won ? 1 : 0;
            rating.draws += outcome == Outcome::Drawn ? 1 : 0;
            rating.losses += outcome == Outcome::Lost ? 1 : 0;
        }
    }

    GameRules game_;
    QList<Rating> ratings_;
    qint64 lastId_ = 0;
    QList<Entry> lastMatch_;
    int matchesPlayed_ = 0;
};

Ladder ladderIn(Store& store, const GameRules& game) {
    Ladder ladder = store.read([&](Database& database) { return Ladder(database, game); });
    if (ladder.matchesPlayed() >= matchesWorthCaching && !store.problem()) {
        store.write({[game](Database& database) { Ladder(database, game).writeCache(database); }});
    }
    return ladder;
}

} // namespace

QList<Rating> Ratings::all(const QList<Participant>& outsideBots) {
    QList<Participant> everybody = Profiles(store_).all() + outsideBots;
    for (const auto& [name, points] : game_.botRatings) {
        everybody.append({Participant::Kind::BuiltInBot, name});
    }
    const Ladder ladder = ladderIn(store_, game_);
    QList<Rating> ratings;
    for (const Participant& participant : std::as_const(everybody)) {
        ratings << ladder.of(participant);
    }
    std::ranges::sort(ratings, {}, [](const Rating& rating) {
        return std::tuple(-rating.points, rating.participant.kind, rating.participant.name);
    });
    return ratings;
}

std::optional<Rating> Ratings::of(const Participant& participant) {
    if (!Ladder::canBeRated(participant)) {
        return std::nullopt;
    }
    return ladderIn(store_, game_).of(participant);
}

QList<Moment> Ratings::history(const Participant& participant) {
    return store_.read([&](Database& database) {
        QList<Moment> moments;
        Ladder ladder(game_);
        ladder.catchUp(database, [&](const QDateTime& time) {
            if (std::ranges::any_of(ladder.lastMatch(), [&](const Ladder::Entry& entry) {
                    return entry.change && entry.participant.isSameAs(participant);
                })) {
                moments.append({time, ladder.of(participant).points});
            }
        });
        return moments;
    });
}

void noteRatingChanges(Database& database, const GameRules& game) {
    const Ladder ladder(database, game);
    for (int seat = 0; const Ladder::Entry& entry : ladder.lastMatch()) {
        if (entry.change) {
            database.run(
                "UPDATE participants SET rating = ?, rating_change = ? "
                "WHERE result = ? AND seat = ?",
                {ladder.of(entry.participant).points, *entry.change, ladder.lastId(), seat});
        }
        ++seat;
    }
    ladder.writeCache(database);
}

} // namespace quartet
