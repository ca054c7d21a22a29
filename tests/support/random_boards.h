#pragma once

#include "common/core/invalid_data.h"
#include "common/core/random.h"
#include "games/sokoban/rules/board.h"

namespace quartet::testing {

inline std::string emptyRoom(int width, int height) {
    const std::string wall = std::string(static_cast<std::size_t>(width), '#') + '\n';
    std::string text = wall;
    for (int row = 2; row < height; ++row) {
        text += '#' + std::string(static_cast<std::size_t>(width) - 2, ' ') + "#\n";
    }
    return text + wall;
}

/// Pulls boxes off their goals, so that the board can be solved, and then moves the keeper at
/// random, so that many no longer can, for reasons that are not plain.
inline sokoban::Board randomBoard(Random& random, int mostBoxes = 5) {
    for (;;) {
        const int width = 6 + random.below(3);
        std::string text = emptyRoom(width, 6 + random.below(2));
        const auto anyFloor = [&] {
            for (;;) {
                const auto place =
                    static_cast<std::size_t>(random.below(static_cast<int>(text.size())));
                if (text[place] == ' ') {
                    return place;
                }
            }
        };
        const std::string pieces =
            std::string(static_cast<std::size_t>(2 + random.below(6)), '#') +
            std::string(static_cast<std::size_t>(1 + random.below(mostBoxes)), '*') + '@';
        for (const char piece : pieces) {
            text[anyFloor()] = piece;
        }
        try {
            auto board = sokoban::Board::fromText(text);
            for (int steps = random.below(200); steps > 0; --steps) {
                const auto direction = static_cast<Direction>(random.below(4));
                const Cell next = board.keeper + direction;
                const Cell behind = board.keeper - direction;
                if (board.floor.contains(next) && !board.boxes.contains(next)) {
                    if (board.boxes.contains(behind)) {
                        board.boxes.erase(behind);
                        board.boxes.insert(board.keeper);
                    }
                    board.keeper = next;
                }
            }
            const Cell elsewhere{random.below(width), random.below(board.size.height)};
            if (board.floor.contains(elsewhere) && !board.boxes.contains(elsewhere)) {
                board.keeper = elsewhere;
            }
            return board;
        } catch (const InvalidData&) {
            continue;
        }
    }
}

} // namespace quartet::testing
