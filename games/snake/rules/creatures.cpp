#include "games/snake/rules/creatures.h"

#include <tuple>

namespace quartet::snake {
namespace {

constexpr int mouseWariness = 5;
constexpr double mouseRestlessness = 0.25;

} // namespace

Direction rivalMove(const Field& field, int index, double dawdling, Random& random) {
    const Maze& maze = field.maze();
    const Snake& rival = field.snake(index);
    std::vector<Cell> foods;
    for (const Food& food : field.foods()) {
        if (food.kind != FoodKind::Berry) {
            foods.push_back(food.cell);
        }
    }
    const bool dawdles = random.chance(dawdling);
    const CellMap<int> distances = maze.distancesFrom(dawdles ? std::span<Cell>() : foods);
    return std::ranges::min(allDirections, {}, [&](Direction way) {
        const Cell cell = maze.next(rival.head(), way);
        const bool isDeadEnd = std::ranges::none_of(
            allDirections, [&](Direction on) { return field.isFree(maze.next(cell, on)); });
        // Measured from the food, the way through a portal ends on the one that is entered.
        return std::tuple(!field.isOpen(index, way), isDeadEnd, field.isContested(index, way),
                          distances[maze.beside(rival.head(), way)], way != rival.facing);
    });
}

void moveMice(Field& field, const CellSet& pasture, Random& random) {
    if (field.steps() % 2 != 0) {
        return;
    }
    const Maze& maze = field.maze();
    std::vector<Cell> heads;
    for (const Snake& snake : field.snakes()) {
        if (!snake.outAt) {
            heads.push_back(snake.head());
        }
    }
    const CellMap<int> danger = maze.distancesFrom(heads);
    for (Food& mouse : field.foods()) {
        if (mouse.kind != FoodKind::Mouse) {
            continue;
        }
        const bool flees = danger[mouse.cell] <= mouseWariness;
        std::vector<Direction> ways;
        std::ranges::copy_if(allDirections, std::back_inserter(ways), [&](Direction way) {
            const Cell cell = maze.beside(mouse.cell, way);
            return pasture.contains(cell) && field.isVacant(cell) &&
                   (!flees || danger[cell] > danger[mouse.cell]);
        });
        if (!ways.empty() && (flees || random.chance(mouseRestlessness))) {
            mouse.heading =
                ways[static_cast<std::size_t>(random.below(static_cast<int>(ways.size())))];
            mouse.cell = maze.beside(mouse.cell, mouse.heading);
            mouse.hoppedAt = field.steps();
        }
    }
}

} // namespace quartet::snake
