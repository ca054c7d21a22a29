#pragma once

#include "common/core/game_rules.h"
#include "common/storage/history.h"

namespace quartet {

/// A participant's Elo rating in one game, and the rated matches behind it.
struct Rating {
    static constexpr double first = 1500;

    Participant participant;
    double points = first;
    int wins = 0;
    int draws = 0;
    int losses = 0;
};

/// The ratings of one game. A built-in bot's is fixed by the game's rules. Everybody else's follows
/// from the rated matches that exist, in their order, so deleting one corrects it.
class Ratings {
public:
    Ratings(Store& store, GameRules game) : store_(store), game_(std::move(game)) {}

    /// Of every profile and built-in bot, and of these outside bots; the highest first.
    QList<Rating> all(const QList<Participant>& outsideBots = {});
    /// Empty for whoever cannot have one, such as a guest.
    std::optional<Rating> of(const Participant& participant);
    /// The rating after each of its rated matches, the oldest first.
    QList<Moment> history(const Participant& participant);

private:
    Store& store_;
    GameRules game_;
};

/// Notes in the rows of the rated match that has just been inserted what it did to its
/// participants' ratings. Call it in the same transaction.
void noteRatingChanges(Database& database, const GameRules& game);

} // namespace quartet
