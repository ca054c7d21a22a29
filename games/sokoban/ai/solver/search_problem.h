#pragma once

#include "games/sokoban/ai/solver/search_direction.h"
#include "games/sokoban/ai/solver/search_tree.h"

namespace quartet::sokoban::solver {

/// A board, prepared for searches in both directions. Threads share it, and none changes it.
class SearchProblem {
public:
    /// Where a search begins.
    struct Root {
        Position position;
        ParentLink link{};
    };

    explicit SearchProblem(const Board& board, std::optional<Cell> finish = {});
    SearchProblem(const SearchProblem&) = delete;
    SearchProblem& operator=(const SearchProblem&) = delete;

    const StaticBoard& board() const { return board_; }
    const SearchDirection& direction(Motion motion) const {
        return motion == Motion::Push ? forward_ : backward_;
    }
    const SignedVector<Root>& roots(Motion motion) const {
        return motion == Motion::Push ? starts_ : ends_;
    }
    /// Where the keeper may be before the first push, or the first pull.
    Squares keepers(Motion motion) const;

private:
    void findStarts(BoardState& state);
    void findEnds(BoardState& state);

    StaticBoard board_;
    SearchDirection forward_;
    SearchDirection backward_;
    SignedVector<Root> starts_;
    SignedVector<Root> ends_;
};

} // namespace quartet::sokoban::solver
