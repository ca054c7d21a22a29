#pragma once

#include "games/snake/rules/game.h"

#include <memory>
#include <span>
#include <vector>

namespace quartet::snake {

enum class Strategy { Perfect, Scout };

/// What a player sees. The generator is not part of it, so no autopilot can know the next apple.
struct Sight {
    Board board;
    const Body& body;
    std::vector<Cell> foods;
    /// Those that are only announced too.
    std::vector<Cell> rocks;
};

/// Valid until the game's next step.
Sight sightOf(const Game& game);

/// Plays Snake from any position. The same sights always give the same moves.
class Autopilot {
public:
    virtual ~Autopilot() = default;

    /// Call once a step. The other functions describe the latest choice.
    virtual Direction choose(const Sight& sight) = 0;
    /// The cells that it plans to enter, from the move just chosen up to the food, if it knows the
    /// way. Valid until the next choice.
    virtual std::span<const Cell> route() const = 0;
    /// It is certain to fill the board from here.
    virtual bool isSafe() const = 0;
    /// It has stopped making progress, though it goes on choosing moves.
    virtual bool isStuck() const = 0;
};

std::unique_ptr<Autopilot> makeAutopilot(Strategy strategy);

} // namespace quartet::snake
