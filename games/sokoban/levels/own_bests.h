#pragma once

#include "games/sokoban/rules/game.h"

#include <QCoreApplication>

namespace quartet::sokoban {

/// A player's best unaided solutions of a board, by moves and by pushes.
class OwnBests {
    Q_DECLARE_TR_FUNCTIONS(quartet::sokoban::OwnBests)

public:
    void add(int moves, int pushes);

    /// The one by moves, which the records go by.
    std::optional<Result> result() const;
    /// What a solved game has gained, or nothing.
    QString compare(const Game& game) const;

private:
    struct Length {
        int moves = 0;
        int pushes = 0;

        std::pair<int, int> byMoves() const { return {moves, pushes}; }
        std::pair<int, int> byPushes() const { return {pushes, moves}; }
    };

    struct Pair {
        Length byMoves;
        Length byPushes;
    };

    static QString difference(Length before, Length now);

    std::optional<Pair> bests_;
};

} // namespace quartet::sokoban
