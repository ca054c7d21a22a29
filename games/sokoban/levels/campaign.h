#pragma once

#include "games/sokoban/formats/level_file.h"
#include "games/sokoban/levels/progress.h"

namespace quartet::sokoban {

/// The bundled levels in order, and how far a player has come with them.
class Campaign {
    Q_DECLARE_TR_FUNCTIONS(quartet::sokoban::Campaign)

public:
    struct Entry {
        /// From 1.
        int number = 0;
        Level level;
        std::string key;

        /// All in the player's language.
        QString title() const;
        QString numberedTitle() const;
        QString tip() const;
        /// The tip, and for an expert level what is known of its shortest solution.
        QString notes() const;
    };

    Campaign();

    const QList<Entry>& entries() const { return entries_; }
    /// The expert levels are in none.
    QList<Entry> entries(Difficulty difficulty) const;
    QList<Entry> expertEntries() const;
    /// Null if no bundled level has this board.
    const Entry* find(std::string_view key) const;

    /// The wanted level if it is among these; otherwise the first that is not yet solved.
    static Entry pick(const QList<Entry>& levels, std::string_view wantedKey,
                      const Progress& progress);
    /// Among those of the difficulty, which for Hard go on with the expert levels.
    Entry pick(Difficulty difficulty, std::string_view wantedKey, const Progress& progress) const;

    /// Two parts: how many of the levels are solved, and then their stars and the help taken.
    static QStringList summary(const QList<Entry>& levels, const Progress& progress);

private:
    QList<Entry> entries_;
};

} // namespace quartet::sokoban
