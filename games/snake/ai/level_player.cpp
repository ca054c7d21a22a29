#include "games/snake/ai/level_player.h"

#include "games/snake/ai/outlook.h"
#include "games/snake/rules/level_game.h"

#include <tuple>
#include <utility>

namespace quartet::snake {
namespace {

/// Cells beyond the snake's length that a space must have to count as roomy.
constexpr int elbowRoom = 8;
/// So many cells it wants to reach before any rival can.
constexpr int ownGround = 10;
/// After so many steps without a gain it may be going round in circles, and strays now and then.
constexpr int patience = 120;
/// How long a win may take for each star, in hundredths of its own.
constexpr int secondStarPercent = 160;
constexpr int thirdStarPercent = 115;

CellSet aimsIn(const Field& field, Goal::Kind goal, int noticedUntil) {
    const Maze& maze = field.maze();
    CellSet aims(maze.size());
    for (const Food& food : field.foods()) {
        const bool counts = goal != Goal::Kind::Burrow &&
                            (food.kind == FoodKind::Berry) == (goal == Goal::Kind::Berries);
        if (counts && food.servedAt <= std::max(0, noticedUntil)) {
            aims.insert(food.cell);
        }
    }
    maze.size().forEachCell([&](Cell cell) {
        const Terrain terrain = maze[cell].terrain;
        if (terrain == Terrain::Key || (terrain == Terrain::Burrow && goal == Goal::Kind::Burrow)) {
            aims.insert(cell);
        }
    });
    return aims;
}

} // namespace

std::optional<Action> LevelPlayer::act(const Simulation& simulation) {
    const auto& game = static_cast<const LevelGame&>(simulation);
    const Field& field = game.field();
    const Goal::Kind goal = game.level().goal.kind;
    const Snake& own = game.player();
    const Outlook outlook(field, 0, game.level().growth);
    const CellSet aims = aimsIn(field, goal, field.steps() - reactionSteps_);
    const int enough = own.length() + own.growth + game.level().growth + elbowRoom;

    if (std::exchange(score_, game.result().score) != game.result().score) {
        gainedAt_ = field.steps();
    }
    const bool strays = field.steps() - gainedAt_ > patience && field.steps() % 20 < 5;
    return actionFor(cheapestWay([&](Direction way) {
        const Prospect prospect = outlook.prospectOf(way, aims, {enough, ownGround});
        // A burrow ends the level, so there need be no way on from it.
        const int room = prospect.hasBurrow ? enough : std::min(prospect.room, enough);
        return std::tuple(!own.canTurn(way), -room, !field.isOpen(0, way),
                          field.isContested(0, way),
                          -std::min(prospect.hasBurrow ? ownGround : prospect.territory, ownGround),
                          strays ? 0 : prospect.distance, random_.next());
    }));
}

StarLimits starLimitsAround(int steps) {
    const auto roundedToFive = [steps](int percent) {
        return std::clamp(5 * ((steps * percent + 250) / 500), steps, Level::mostSteps);
    };
    return {roundedToFive(secondStarPercent), roundedToFive(thirdStarPercent)};
}

} // namespace quartet::snake
