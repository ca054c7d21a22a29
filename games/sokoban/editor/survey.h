#pragma once

#include "games/sokoban/editor/draft.h"

namespace quartet::sokoban::editor {

struct Problem {
    /// From the gravest to the mildest.
    enum class Kind {
        NoKeeper,
        SeveralKeepers,
        NoCrates,
        Unequal,
        NotEnclosed,
        OutOfReach,
        Stuck,
        AlreadySolved
    };

    Kind kind;
    /// The squares at fault, if any are. For NotEnclosed, the keeper's shortest way out.
    std::vector<Cell> cells{};

    bool preventsPlay() const { return kind <= Kind::Unequal; }

    bool operator==(const Problem&) const = default;
};

/// What the rules make of a draft.
struct Survey {
    /// Where a keeper could walk. Until there is one, whatever the walls enclose.
    CellSet floor;
    /// Those that count towards winning.
    int crates = 0;
    int goals = 0;
    /// Gravest first.
    std::vector<Problem> problems;

    static Survey of(const Draft& draft);

    bool isPlayable() const { return problems.empty() || !problems.front().preventsPlay(); }
};

} // namespace quartet::sokoban::editor
