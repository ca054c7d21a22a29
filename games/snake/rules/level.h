#pragma once

#include "games/snake/rules/layout.h"

namespace quartet::snake {

struct Goal {
    enum class Kind {
        Apples,
        /// Apples, before any rival has eaten as many.
        Race,
        Mice,
        /// All that lie on the board.
        Berries,
        Burrow,
    };

    Kind kind = Kind::Apples;
    /// On the way to a burrow, each key counts as one and the burrow as the last.
    int count = 0;
};

/// The most steps that still earn the second and the third star.
struct StarLimits {
    int second = 0;
    int third = 0;
};

struct Level {
    /// A level that lasts this long is lost, which bounds the work of checking a replay.
    static constexpr int mostSteps = 6000;

    std::string name;
    std::string tip{};
    World world = World::Garden;
    Goal goal{};
    /// Without them, every win has three stars.
    std::optional<StarLimits> starLimits{};
    /// How many apples or mice are on the board at a time.
    int food = 0;
    /// Segments for each meal.
    int growth = 1;
    /// What the snake grows to at the start.
    int length = Layout::startLength;
    /// Bumps cost no hearts.
    bool isGentle = false;
    Layout layout{};
    /// Results are filed under it. It stands for all that bears on play, and so not for the name,
    /// the tip, the look or the stars.
    std::string key{};

    int starsFor(int stepsToWin) const;
};

/// The name in files.
std::string_view worldId(World world);

} // namespace quartet::snake
