#pragma once

#include "games/sokoban/ai/solver/course.h"
#include "games/sokoban/ai/solver/tree.h"

namespace quartet::sokoban::solver {

/// A board, prepared for searches in both directions. Threads share it, and none changes it.
class Problem {
public:
    /// Where a search begins.
    struct Root {
        Position position;
        Origin origin{};
    };

    explicit Problem(const Board& board);
    Problem(const Problem&) = delete;
    Problem& operator=(const Problem&) = delete;

    const Maze& maze() const { return maze_; }
    const Course& course(Motion motion) const {
        return motion == Motion::Push ? forward_ : backward_;
    }
    const Table<Root>& roots(Motion motion) const {
        return motion == Motion::Push ? starts_ : ends_;
    }
    /// Where the keeper may be before the first push, or the first pull.
    Squares keepers(Motion motion) const;

private:
    void findStarts(Room& room);
    void findEnds(Room& room);

    Maze maze_;
    Course forward_;
    Course backward_;
    Table<Root> starts_;
    Table<Root> ends_;
};

} // namespace quartet::sokoban::solver
