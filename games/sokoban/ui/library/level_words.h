#pragma once

#include "games/sokoban/levels/catalogue.h"

namespace quartet::sokoban {

class LevelWords {
    Q_DECLARE_TR_FUNCTIONS(quartet::sokoban::LevelWords)

public:
    /// Such as "3. Ladder".
    static QString titleOf(const LevelSummary& level, int index);
    /// A collection's title, and its file's name if another has the same title.
    static QString nameOf(const Catalogue& catalogue, int volume);
    /// Its title, author, size, problem, other places than `own` and notes, a line or more each.
    static QString describe(const LevelSummary& level, const QString& problem,
                            const Catalogue& catalogue, const std::optional<Place>& own);

private:
    static QString otherPlaces(const LevelSummary& level, const Catalogue& catalogue,
                               const std::optional<Place>& own);
};

} // namespace quartet::sokoban
