#pragma once

#include "games/sokoban/ai/generator/puzzle.h"

namespace quartet::sokoban::generator {

/// Finds the states of a search by their boxes. It holds only their places in the search's list.
class StateIndex {
public:
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    /// Forgets all, and makes room for this many states.
    void reset(std::size_t states);
    bool hasRoomFor(std::size_t states) const { return 2 * states <= slots_.size(); }

    /// The slot with a place that `matches`, or else a free one, which holds `none`.
    template <typename Matches>
    std::uint32_t& slotFor(std::uint64_t key, Matches matches) {
        auto slot = static_cast<std::size_t>((key * 0x9E3779B97F4A7C15U) >> shift_);
        while (slots_[slot] != none && !matches(slots_[slot])) {
            slot = (slot + 1) & (slots_.size() - 1);
        }
        return slots_[slot];
    }

private:
    std::vector<std::uint32_t> slots_;
    unsigned shift_ = 0;
};

/// A position from which a room can be solved.
struct SolvablePosition {
    SquareSet boxes = 0;
    /// Where the keeper may stand.
    SquareSet region = 0;
    /// The boxes with which a solution as good as the following can begin.
    SquareSet firstBoxes = 0;
    /// The fewest of any solution.
    int boxLines = 0;
    /// The fewest of any solution with that many lines.
    int boxChanges = 0;
};

/// Lists a room's solvable positions by pulling the boxes off the goals, breadth first.
class BackwardSearch {
public:
    /// In order of box lines, until the next call. Empty if there are more than `most`.
    std::span<const SolvablePosition> run(const FloorPlan& floorPlan, SquareSet goals,
                                          std::size_t most);

    /// How many positions all runs together have listed.
    std::int64_t work() const { return work_; }

private:
    void pullEveryBox(const FloorPlan& floorPlan, SolvablePosition from);
    void add(const FloorPlan& floorPlan, const SolvablePosition& start);

    std::vector<SolvablePosition> starts_;
    StateIndex index_;
    std::int64_t work_ = 0;
};

enum class Metric { Moves, Pushes };

/// A solution with the least of the metric, and then the fewest box lines, box changes and moves.
/// Empty if there is none. It may visit every solvable position, so it suits few boxes only.
std::vector<Direction> bestSolution(const Puzzle& puzzle, Metric metric);

} // namespace quartet::sokoban::generator
