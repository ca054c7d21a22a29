#pragma once

#include "games/snake/rules/body.h"
#include "games/snake/rules/maze.h"
#include "games/snake/rules/text_line.h"

namespace quartet::snake {

/// The look of a board, which has no bearing on its rules.
enum class World { Garden, Cave, Temple, Glacier, Jungle };

inline constexpr std::array allWorlds{World::Garden, World::Cave, World::Temple, World::Glacier,
                                      World::Jungle};

/// A ball of thorns. It rolls until something is in its way, and then takes a step to turn.
struct Roller {
    enum class Turn { Back, Right };

    Cell cell;
    Direction heading = Direction::Right;
    Turn turn = Turn::Back;
    bool hasMoved = false;
};

/// A board, and all that stands on it at the start.
struct Layout {
    static constexpr int shortestSide = 5;
    static constexpr int longestSide = 60;
    static constexpr int startLength = 3;
    static constexpr int mostSnakes = 4;
    static constexpr int mostRollers = 40;
    static constexpr int keyMarks = 4;
    static constexpr int portalMarks = 6;

    Maze maze{GridSize{}};
    /// The player's, and then the rivals' in reading order.
    std::vector<Body> snakes{};
    std::vector<Roller> rollers{};
    std::vector<Cell> berries{};
};

/// Reads one row or more. Throws InvalidData that names the line at fault.
Layout readLayout(std::span<const TextLine> rows);

} // namespace quartet::snake
