#include "games/duel/ai/reachable_cells.h"

#include <algorithm>
#include <span>

namespace quartet::duel {
namespace {

/// A depth-first search for a path of a given length, which remembers how far it got.
class LongestPathSearch {
public:
    LongestPathSearch(std::span<const HalfBoard> cellsByStep, int goal, int effortLimit)
        : cellsByStep_(cellsByStep), goal_(static_cast<std::size_t>(goal)),
          effortLimit_(effortLimit) {}

    int longest() const { return static_cast<int>(longest_); }
    int effort() const { return effort_; }
    bool gaveUp() const { return effort_ > effortLimit_; }

    /// Continues a path that has come to `cell`. Returns whether the search is over.
    template <Colour colour>
    bool walkOn(HalfBoard cell, std::size_t length) {
        HalfBoard& usedHere = used_[static_cast<std::size_t>(colour)];
        const HalfBoard usedThere = used_[static_cast<std::size_t>(other(colour))];
        const HalfBoard exits = (neighbours(cell, colour) & cellsByStep_[length + 1]) - usedThere;
        longest_ = std::max(longest_, exits.isEmpty() ? length : length + 1);
        if (longest_ >= goal_ || ++effort_ > effortLimit_) {
            return true;
        }
        usedHere = usedHere | cell;
        const HalfBoard beyond = cellsByStep_[length + 2] - usedHere;
        const HalfBoard roomy = sharedNeighbours(beyond, colour);
        for (HalfBoard untried = exits & neighbours(beyond, colour); !untried.isEmpty();) {
            // Cells with a single way on come first: that hugs the walls and wastes least room.
            const HalfBoard tight = untried - roomy;
            const HalfBoard next = (tight.isEmpty() ? untried : tight).first();
            if (walkOn<other(colour)>(next, length + 1)) {
                return true;
            }
            untried = untried - next;
        }
        usedHere = usedHere - cell;
        return false;
    }

private:
    std::span<const HalfBoard> cellsByStep_;
    std::size_t goal_;
    int effortLimit_;
    int effort_ = 0;
    std::size_t longest_ = 0;
    /// The path's cells, by colour.
    std::array<HalfBoard, 2> used_{};
};

} // namespace

ReachableCells::ReachableCells(const Position& position, Side side, int steps,
                               const Bitboard& allowed)
    : head_(position.head(side)), steps_(steps) {
    Colour colour = colourOf(head_);
    HalfBoard cells = halfBoardOf(head_);
    Bitboard open = position.open();
    for (int step = 1; step <= steps; ++step) {
        cells = neighbours(cells, colour) & open.half(other(colour)) & allowed.half(other(colour));
        colour = other(colour);
        cellsByStep_[static_cast<std::size_t>(step)] = cells;
        open = open | position.vacatedIn(step + 1);
    }
}

Bitboard ReachableCells::cellsWithin(int steps) const {
    std::array<HalfBoard, 2> byParity{};
    const auto last = static_cast<std::size_t>(steps);
    for (std::size_t step = 1; step <= last; ++step) {
        byParity[step % 2] = byParity[step % 2] | cellsByStep_[step];
    }
    return {colourOf(head_), byParity[0], byParity[1]};
}

/// A path alternates colours, so after n steps it has used (n + 1) / 2 cells of the colour that
/// it is on.
int ReachableCells::lengthBound() const {
    int bound = steps_;
    for (const int parity : {1, 2}) {
        for (int step = parity; step <= bound;) {
            const int cells = cellsByStep_[static_cast<std::size_t>(step)].count();
            // No need to count again until these cells are all used.
            const int usedUpAt = 2 * cells + parity;
            if (usedUpAt <= step) {
                bound = step - 1;
            }
            step = std::max(usedUpAt, step + 2);
        }
    }
    return bound;
}

ReachableCells::Path ReachableCells::longestPath(int effortLimit) const {
    const int bound = lengthBound();
    LongestPathSearch finder(cellsByStep_, bound, effortLimit);
    const HalfBoard head = halfBoardOf(head_);
    if (colourOf(head_) == Colour::Light) {
        finder.walkOn<Colour::Light>(head, 0);
    } else {
        finder.walkOn<Colour::Dark>(head, 0);
    }
    return {finder.longest(), finder.gaveUp() ? bound : finder.longest(), finder.effort()};
}

} // namespace quartet::duel
