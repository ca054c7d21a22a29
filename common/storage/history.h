#pragma once

#include "common/core/game_rules.h"
#include "common/storage/store.h"

#include <QDateTime>

namespace quartet {

/// How a figure stood after a game.
struct Moment {
    QDateTime time;
    double value = 0;
};

/// How the store's profile has fared in one game over time. Every list has the oldest first.
class History {
public:
    History(Store& store, std::string game) : store_(store), game_(std::move(game)) {}

    int gamesPlayed();
    /// Of the latest `most` games without help.
    QList<Moment> scores(const Category& category, int most);
    /// How many different boards had been won without help.
    QList<Moment> boardsWon(const QStringList& modes);
    /// How many games had been won.
    QList<Moment> wins(const QStringList& modes);

private:
    QList<Moment> countUp(const QString& grouping, const QStringList& modes);

    Store& store_;
    std::string game_;
};

} // namespace quartet
