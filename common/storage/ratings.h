#pragma once

#include "common/core/replay.h"
#include "common/storage/store.h"

namespace quartet {

/// A participant's Elo rating in one game.
struct Rating {
    static constexpr double first = 1500;

    Participant participant;
    double points = first;
    int wins = 0;
    int draws = 0;
    int losses = 0;
};

/// The ratings of one game. Every profile has one, a built-in bot once it has played, and an
/// outside bot for as long as its game has it enrolled.
class Ratings {
public:
    Ratings(Store& store, std::string game) : store_(store), game_(std::move(game)) {}

    /// The highest first.
    QList<Rating> all();
    std::optional<Rating> of(const Participant& participant);

private:
    Store& store_;
    std::string game_;
};

/// For other repositories to call within their transactions.
namespace ratings {

/// Moves the ratings of a match's participants, and notes the changes in its rows.
void settle(Database& database, qint64 resultId, const Replay& match);

void enrol(Database& database, const std::string& game, const Participant& bot);
/// Its matches stay.
void withdraw(Database& database, const std::string& game, const Participant& bot);
/// Gives a participant its new name in its ratings and matches. A bot belongs to one game.
void rename(Database& database, const Participant& renamed,
            const std::optional<std::string>& game = std::nullopt);

} // namespace ratings
} // namespace quartet
