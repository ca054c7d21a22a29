#pragma once

#include "common/core/grid.h"

#include <array>

namespace quartet::duel {

/// A set of directions, with one of them to be tried first.
class MoveSet {
public:
    /// Bit n stands for direction n.
    explicit constexpr MoveSet(unsigned mask) : mask_(mask) {}

    /// Does nothing if the direction is not among them.
    constexpr void tryFirst(Direction direction) {
        const auto wanted = static_cast<unsigned>(direction);
        first_ = (mask_ >> wanted & 1U) != 0 ? wanted : first_;
    }

    constexpr bool empty() const { return mask_ == 0; }
    constexpr std::size_t size() const { return list().size; }
    constexpr Direction front() const { return *begin(); }
    constexpr Direction operator[](std::size_t index) const { return list().directions[index]; }
    constexpr const Direction* begin() const { return list().directions.data(); }
    constexpr const Direction* end() const { return begin() + size(); }

private:
    struct List {
        std::array<Direction, 4> directions;
        std::size_t size;
    };

    /// By mask and first direction. To look a list up is quicker than to build it at every node.
    static constexpr auto lists = [] {
        std::array<std::array<List, 4>, 16> table{};
        for (unsigned mask = 0; mask < table.size(); ++mask) {
            for (unsigned first = 0; first < 4; ++first) {
                List& list = table[mask][first];
                for (const unsigned turn : {0U, 1U, 3U, 2U}) {
                    const unsigned direction = (first + turn) % 4;
                    if ((mask >> direction & 1U) != 0) {
                        list.directions[list.size++] = allDirections[direction];
                    }
                }
            }
        }
        return table;
    }();

    constexpr const List& list() const { return lists[mask_][first_]; }

    unsigned mask_;
    unsigned first_ = 0;
};

} // namespace quartet::duel
