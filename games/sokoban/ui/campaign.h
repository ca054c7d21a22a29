#pragma once

#include "common/store/score.h"
#include "games/sokoban/formats/level_file.h"

namespace quartet::sokoban {

/// The bundled levels in order, and what a player's best scores say about them.
class Campaign {
public:
    struct Entry {
        /// From 1.
        int number = 0;
        Level level;
        std::string key;

        /// Both in the player's language.
        QString title() const;
        QString tip() const;

        /// The fewest moves in which the player has solved it.
        std::optional<int> bestMoves(const QList<Score>& bests) const;
    };

    Campaign();

    const QList<Entry>& entries() const { return entries_; }
    QList<Entry> entries(Difficulty difficulty) const;
    /// Null if no bundled level has this board.
    const Entry* find(std::string_view key) const;

    /// The wanted level if it has this difficulty; otherwise the first that is not yet solved.
    Entry pick(Difficulty difficulty, std::string_view wantedKey, const QList<Score>& bests) const;

private:
    QList<Entry> entries_;
};

} // namespace quartet::sokoban
