#include "games/snake/ai/outlook.h"

namespace quartet::snake {
namespace {

/// As far as a person follows a thorn ball ahead.
constexpr int foresight = 10;

std::vector<Cell> headsBesides(const Field& field, int index) {
    std::vector<Cell> heads;
    for (const Snake& snake : field.snakes()) {
        if (&snake != &field.snake(index) && !snake.outAt) {
            heads.push_back(snake.head());
        }
    }
    return heads;
}

} // namespace

Outlook::Outlook(const Field& field, int index, int extraGrowth)
    : field_(field), index_(index), clearFrom_(field.maze().size()),
      rivalDistances_(field.maze().distancesFrom(headsBesides(field, index))),
      rollerTimes_(field.maze().size()) {
    for (const Snake& snake : field.snakes()) {
        // Another snake may stop, so its tail is not followed closely.
        const int margin = &snake == &field.snake(index) ? extraGrowth : 1 + snake.frozenSteps;
        for (int delay = snake.length() + snake.growth + margin;
             const Segment& segment : snake.body) {
            clearFrom_[segment.cell] =
                std::max(clearFrom_[segment.cell], snake.outAt ? 0 : delay--);
        }
    }
    std::vector<Roller> rollers = field.rollers();
    for (unsigned delay = 1; delay <= foresight; ++delay) {
        field.roll(rollers);
        for (const Roller& roller : rollers) {
            // One that comes head on stops where it is, and so is there a step later too.
            rollerTimes_[roller.cell] |= 3U << delay;
        }
    }
}

bool Outlook::isClear(Cell cell, int delay) const {
    const bool hasRoller =
        delay <= foresight && (rollerTimes_[cell] >> static_cast<unsigned>(delay) & 1U) != 0;
    return !field_.maze().isSolid(cell) && !hasRoller &&
           (clearFrom_[cell] <= delay || delay <= field_.snake(index_).ghostSteps) &&
           !field_.isFlooded(cell, field_.steps() + delay);
}

Prospect Outlook::prospectOf(Direction way, const CellSet& aims, const Prospect& enough) const {
    Prospect prospect;
    const Maze& maze = field_.maze();
    const Snake& own = field_.snake(index_);
    if (!own.canTurn(way) || !isClear(maze.next(own.head(), way), 1)) {
        return prospect;
    }
    CellMap<int> delays(maze.size());
    std::vector<Segment> queue{{maze.next(own.head(), way), way}};
    delays[queue.front().cell] = 1;
    const auto isSettled = [&] {
        return prospect.distance != Maze::unreachable && prospect.room >= enough.room &&
               prospect.territory >= enough.territory;
    };
    while (prospect.room < std::ssize(queue) && !isSettled()) {
        const auto [cell, heading] = queue[static_cast<std::size_t>(prospect.room++)];
        prospect.territory += delays[cell] < rivalDistances_[cell] ? 1 : 0;
        if (aims.contains(cell)) {
            prospect.distance = std::min(prospect.distance, delays[cell]);
            prospect.hasBurrow = prospect.hasBurrow || maze[cell].terrain == Terrain::Burrow;
        }
        for (const Direction on : allDirections) {
            if (const Cell to = maze.next(cell, on);
                on != opposite(heading) && delays[to] == 0 && isClear(to, delays[cell] + 1)) {
                delays[to] = delays[cell] + 1;
                queue.push_back({to, on});
            }
        }
    }
    return prospect;
}

} // namespace quartet::snake
