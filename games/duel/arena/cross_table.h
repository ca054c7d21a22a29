#pragma once

#include "common/core/simulation.h"

#include <QList>

namespace quartet::duel {

struct Tally {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    int games() const { return wins + draws + losses; }
    double points() const { return wins + draws / 2.0; }
    bool operator==(const Tally&) const = default;
};

/// How each player of a tournament has done against each other one.
class CrossTable {
public:
    explicit CrossTable(int players = 0)
        : players_(players), tallies_(qsizetype{players} * players) {}

    int players() const { return players_; }

    /// The outcome is that of `player`.
    void add(int player, int rival, Outcome outcome);

    Tally between(int player, int rival) const { return tallies_[index(player, rival)]; }
    Tally total(int player) const;

private:
    qsizetype index(int row, int column) const { return qsizetype{row} * players_ + column; }

    int players_;
    QList<Tally> tallies_;
};

} // namespace quartet::duel
