#include "games/snake/rules/field.h"

namespace quartet::snake {
namespace {

bool hasRollerOn(const std::vector<Roller>& rollers, Cell cell) {
    return std::ranges::find(rollers, cell, &Roller::cell) != rollers.end();
}

} // namespace

Field::Field(const Layout& layout, const std::vector<Body>& snakes)
    : maze_(layout.maze), snakes_(snakes.size()), layers_(maze_.size()), rollers_(layout.rollers) {
    for (int index = 0; const Body& body : snakes) {
        bringBack(index++, body);
    }
    for (const Cell berry : layout.berries) {
        foods_.push_back({berry, FoodKind::Berry});
    }
}

bool Field::isFlooded(Cell cell, int step) const {
    const GridSize size = maze_.size();
    const int ring = std::min({cell.x, cell.y, size.width - 1 - cell.x, size.height - 1 - cell.y});
    return tideAt_ && step >= *tideAt_ + ring * stepsPerRing;
}

bool Field::isFree(Cell cell) const {
    return !maze_.isSolid(cell) && layers_[cell] == 0 && !isFlooded(cell, steps_ + 1) &&
           !hasRollerOn(rollers_, cell);
}

bool Field::isVacant(Cell cell) const {
    return isFree(cell) && std::ranges::find(foods_, cell, &Food::cell) == foods_.end();
}

bool Field::isOpen(int index, Direction way) const {
    const Snake& own = snake(index);
    const Cell cell = maze_.next(own.head(), way);
    return own.canTurn(way) && (isFree(cell) || (cell == own.body.back().cell && own.growth == 0));
}

bool Field::isContested(int index, Direction way) const {
    const Cell cell = maze_.next(snake(index).head(), way);
    return std::ranges::any_of(snakes_, [&](const Snake& other) {
        const auto leadsThere = [&](Direction on) { return maze_.next(other.head(), on) == cell; };
        return &other != &snake(index) && !other.outAt &&
               std::ranges::any_of(allDirections, leadsThere);
    });
}

void Field::roll(std::vector<Roller>& rollers) const {
    for (Roller& roller : rollers) {
        const Cell cell = maze_.next(roller.cell, roller.heading);
        roller.hasMoved = !maze_.isSolid(cell) && layers_[cell] == 0 && !hasRollerOn(rollers, cell);
        if (roller.hasMoved) {
            roller.cell = cell;
        } else {
            roller.heading = roller.turn == Roller::Turn::Back ? opposite(roller.heading)
                                                               : clockwise(roller.heading);
        }
    }
}

void Field::aim(int index, Direction way) {
    if (Snake& own = snake(index); !own.outAt && own.canTurn(way)) {
        own.facing = way;
    }
}

void Field::step() {
    ++steps_;
    roll(rollers_);
    Targets targets;
    for (Snake& snake : snakes_) {
        const bool moves = !snake.outAt && snake.frozenSteps == 0;
        targets.push_back(moves ? std::optional(maze_.next(snake.head(), snake.facing))
                                : std::nullopt);
        if (!snake.outAt) {
            snake.hasMoved = false;
            snake.obstacle.reset();
            snake.vacated.reset();
        }
    }
    stopBlockedSnakes(targets);
    for (std::size_t index = 0; Snake& snake : snakes_) {
        if (const std::optional<Cell> cell = targets[index++]) {
            advance(snake, *cell);
        } else if (!snake.outAt && isFlooded(snake.head(), steps_)) {
            snake.obstacle = Obstacle::Water;
        }
        snake.frozenSteps = std::max(0, snake.frozenSteps - 1);
    }
    // Only now, since two ghosts may share a meal.
    std::erase_if(foods_, [&](const Food& food) {
        return std::ranges::count(targets, std::optional(food.cell)) > 0 ||
               isFlooded(food.cell, steps_);
    });
}

/// A snake that stops keeps its tail where it is, which may stop another. All are judged by the
/// same targets, so their order never matters.
void Field::stopBlockedSnakes(Targets& targets) {
    for (Targets before; before != targets;) {
        before = targets;
        for (std::size_t index = 0; index < snakes_.size(); ++index) {
            const std::optional<Cell> cell = before[index];
            if (const auto obstacle = cell ? obstacleFor(index, *cell, before) : std::nullopt) {
                snakes_[index].obstacle = obstacle;
                targets[index].reset();
            }
        }
    }
}

std::optional<Obstacle> Field::obstacleFor(std::size_t index, Cell cell,
                                           const Targets& targets) const {
    const Terrain terrain = maze_[cell].terrain;
    if (terrain == Terrain::Wall || terrain == Terrain::Gate) {
        return terrain == Terrain::Wall ? Obstacle::Wall : Obstacle::Gate;
    }
    if (terrain == Terrain::Water || isFlooded(cell, steps_)) {
        return Obstacle::Water;
    }
    if (hasRollerOn(rollers_, cell)) {
        return Obstacle::Roller;
    }
    int segments = layers_[cell];
    for (std::size_t other = 0; other < snakes_.size(); ++other) {
        const Snake& snake = snakes_[other];
        segments -= targets[other] && snake.growth == 0 && snake.body.back().cell == cell ? 1 : 0;
        segments += other != index && targets[other] == cell ? 1 : 0;
    }
    const Snake& own = snakes_[index];
    if (segments == 0 || own.ghostSteps > 0) {
        return std::nullopt;
    }
    return std::ranges::count(own.body, cell, &Segment::cell) > 0 ? Obstacle::Self
                                                                  : Obstacle::Snake;
}

void Field::advance(Snake& snake, Cell cell) {
    snake.body.push_front({cell, snake.facing});
    ++layers_[cell];
    snake.hasMoved = true;
    snake.ghostSteps = std::max(0, snake.ghostSteps - 1);
    if (snake.growth > 0) {
        --snake.growth;
    } else {
        dropTail(snake);
    }
    if (const auto food = std::ranges::find(foods_, cell, &Food::cell); food != foods_.end()) {
        snake.lastMeal = {*food, steps_};
    }
}

std::optional<FoodKind> Field::mealOf(int index) const {
    const std::optional<Snake::Meal>& meal = snake(index).lastMeal;
    return meal && meal->step == steps_ ? std::optional(meal->food.kind) : std::nullopt;
}

void Field::dropTail(Snake& snake) {
    snake.vacated = snake.body.back();
    --layers_[snake.body.back().cell];
    snake.body.pop_back();
}

bool Field::shedTail(int index) {
    Snake& own = snake(index);
    if (own.length() <= 2) {
        return false;
    }
    own.growth = 0;
    dropTail(own);
    return true;
}

void Field::unlock(int mark) {
    maze_.unlock(mark);
    unlockedAt_.at(static_cast<std::size_t>(mark)) = steps_;
}

void Field::takeOut(int index) {
    snake(index).outAt = steps_;
    for (const Segment& segment : snake(index).body) {
        --layers_[segment.cell];
    }
}

void Field::bringBack(int index, const Body& body) {
    snake(index) = {body, body.front().heading};
    for (const Segment& segment : body) {
        ++layers_[segment.cell];
    }
}

void Field::addTo(Checksum& sum) const {
    for (const Snake& snake : snakes_) {
        for (const Segment& segment : snake.body) {
            sum.add(segment.cell);
        }
        sum.add(static_cast<int>(snake.facing)).add(snake.growth).add(snake.outAt.value_or(-1));
    }
    for (const Food& food : foods_) {
        sum.add(food.cell);
    }
    for (const Roller& roller : rollers_) {
        sum.add(roller.cell);
    }
    sum.add(steps_);
}

} // namespace quartet::snake
