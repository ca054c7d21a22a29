#pragma once

#include "games/snake/ai/position.h"

namespace quartet::snake {

/// One-way streets on which a snake cannot be trapped.
///
/// The board is tiled with small loops. Wherever two loops run side by side in opposite directions
/// they form a junction, where either of two squares leads to either of two others:
///
///     a > c        a and b both lead to c and d,
///     v   ^        and nothing else does.
///     d < b
///
/// A body that keeps to the lanes can have entered c or d only from a or b. So with the head on a,
/// it has entered at most one of them, and the other is empty or holds the tail.
class Lanes {
public:
    /// Two squares that take turns in one place of a loop, because a walled board with an odd
    /// number of squares has no loops that cover them all.
    struct Twins {
        Square regular = 0;
        Square spare = 0;
    };

    /// The usual lanes run to the right in the middle row, so that a new snake is on them.
    enum class Traffic { Usual, Reversed };

    Lanes(const BoardGraph& graph, Traffic traffic);

    const AdjacencyList& exits() const { return exits_; }
    const AdjacencyList& entries() const { return entries_; }
    /// For each square, the next one on its small loop.
    const Path& loops() const { return loops_; }
    const std::optional<Twins>& twins() const { return twins_; }
    /// Empty unless the square is one of the twins.
    std::optional<Square> twinOf(Square square) const;

    /// How much of a body, from the head on, keeps to the lanes and holds no place twice.
    int lengthCarried(const Path& body) const;

private:
    void layLoops(const BoardGraph& graph, Traffic traffic);
    void link(Square from, Square to);
    void linkJunctions(const BoardGraph& graph);

    Path loops_;
    AdjacencyList exits_;
    AdjacencyList entries_;
    std::optional<Twins> twins_;
};

} // namespace quartet::snake
