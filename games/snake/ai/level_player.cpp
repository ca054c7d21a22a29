#include "games/snake/ai/level_player.h"

#include "games/snake/ai/outlook.h"
#include "games/snake/rules/level_game.h"

namespace quartet::snake {
namespace {

/// Cells beyond the snake's length that a space must have to count as roomy.
constexpr int elbowRoom = 8;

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
    const Outlook outlook(field, 0);
    const CellSet aims = aimsIn(field, goal, field.steps() - reactionSteps_);
    const int enough = own.length() + own.growth + game.level().growth + elbowRoom;

    return actionFor(cheapestWay([&](Direction way) {
        const Prospect prospect = outlook.prospectOf(way, aims, {enough});
        // A burrow ends the level, so there need be no way on from it.
        const int room = prospect.hasBurrow ? enough : std::min(prospect.room, enough);
        return std::tuple(!own.canTurn(way), -room, field.isContested(0, way), prospect.distance,
                          random_.next());
    }));
}

} // namespace quartet::snake
