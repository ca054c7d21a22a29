#include "games/snake/rules/level_game.h"

#include "games/snake/rules/creatures.h"
#include "games/snake/rules/random_cell.h"

#include <utility>

namespace quartet::snake {

LevelGame::LevelGame(Level level, Difficulty difficulty, std::uint64_t seed)
    : level_(std::move(level)), difficulty_(difficulty),
      field_(level_.layout, level_.layout.snakes),
      pasture_(field_.maze().pastureFrom(player().head())), random_(seed) {
    field_.snake(0).growth = level_.length - Layout::startLength;
    serveFood();
}

FoodKind LevelGame::servedKind() const {
    return level_.goal.kind == Goal::Kind::Mice ? FoodKind::Mouse : FoodKind::Apple;
}

void LevelGame::step(Direction wanted) {
    if (result_.isOver()) {
        return;
    }
    const auto dawdling = byDifficulty<double>(difficulty_, {0.6, 0.5, 0.45});
    for (int index = 1; index < field_.snakeCount(); ++index) {
        if (!field_.snake(index).outAt) {
            field_.aim(index, rivalMove(field_, index, dawdling, random_));
        }
    }
    field_.aim(0, wanted);
    field_.step();
    result_.effort = field_.steps();
    for (int index = 1; index < field_.snakeCount(); ++index) {
        tendRival(index);
    }
    player().obstacle ? bump() : arrive();
    if (servedKind() == FoodKind::Mouse) {
        moveMice(field_, pasture_, random_);
    }
    judge();
    if (!result_.isOver()) {
        serveFood();
    }
}

void LevelGame::arrive() {
    const Goal& goal = level_.goal;
    const bool seeksBurrow = goal.kind == Goal::Kind::Burrow;
    if (const std::optional<FoodKind> meal = field_.mealOf(0)) {
        field_.snake(0).growth += level_.growth;
        const FoodKind counted = goal.kind == Goal::Kind::Berries ? FoodKind::Berry : servedKind();
        result_.score += meal == counted && !seeksBurrow ? 1 : 0;
    }
    const Square square = field_.maze()[player().head()];
    if (square.terrain == Terrain::Key) {
        field_.unlock(square.mark);
        pasture_ = field_.maze().pastureFrom(player().head());
        result_.score += seeksBurrow ? 1 : 0;
    } else if (square.terrain == Terrain::Burrow && seeksBurrow) {
        result_.score = goal.count;
    }
}

/// A snake that has shut itself in sheds its tail until a way opens.
void LevelGame::bump() {
    const std::optional<int> before = std::exchange(stoppedAt_, field_.steps());
    if (!before || field_.steps() - *before > stepsOfGrace + 1) {
        bumpedAt_ = field_.steps();
        hearts_ -= level_.isGentle ? 0 : 1;
    }
    const Maze& maze = field_.maze();
    const auto isWalledOff = [&](Direction way) {
        return !player().canTurn(way) || maze.isSolid(maze.next(player().head(), way));
    };
    if (hearts_ == 0) {
        loss_ = Loss::OutOfHearts;
    } else if (std::ranges::all_of(allDirections, isWalledOff)) {
        loss_ = Loss::DeadEnd;
    } else if (std::ranges::none_of(allDirections,
                                    [this](Direction way) { return field_.isOpen(0, way); })) {
        field_.shedTail(0);
    }
}

void LevelGame::tendRival(int index) {
    Snake& rival = field_.snake(index);
    const Body& start = level_.layout.snakes.at(static_cast<std::size_t>(index));
    if (rival.outAt) {
        const CellMap<int> distances = field_.maze().distancesFrom(std::array{player().head()});
        const auto isClear = [&](const Segment& segment) {
            return field_.isVacant(segment.cell) && distances[segment.cell] > 3;
        };
        if (field_.steps() - *rival.outAt >= rivalAbsence && std::ranges::all_of(start, isClear)) {
            field_.bringBack(index, start);
        }
    } else if (rival.obstacle) {
        field_.takeOut(index);
    } else if (const std::optional<FoodKind> meal = field_.mealOf(index); meal == FoodKind::Berry) {
        // The goal needs every one, so rivals pass over them.
        field_.foods().push_back({rival.head(), FoodKind::Berry});
        rival.lastMeal.reset();
    } else if (meal) {
        ++rival.growth;
        ++rivalMeals_.at(static_cast<std::size_t>(index));
    }
}

void LevelGame::judge() {
    if (result_.score >= level_.goal.count) {
        result_.outcome = Outcome::Won;
        return;
    }
    if (level_.goal.kind == Goal::Kind::Race && rivalScore() >= level_.goal.count) {
        loss_ = Loss::Outraced;
    } else if (field_.steps() >= Level::mostSteps) {
        loss_ = Loss::OutOfTime;
    }
    result_.outcome = loss_ ? Outcome::Lost : Outcome::Unfinished;
}

void LevelGame::serveFood() {
    const Maze& maze = field_.maze();
    const auto fits = [&](Cell cell) { return pasture_.contains(cell) && field_.isVacant(cell); };
    const auto fitsBest = [&](Cell cell) { return maze[cell].isOrchard && fits(cell); };
    for (auto served = std::ranges::count(field_.foods(), servedKind(), &Food::kind);
         served < level_.food; ++served) {
        std::optional<Cell> cell = randomCell(maze.size(), random_, fitsBest);
        cell = cell ? cell : randomCell(maze.size(), random_, fits);
        if (!cell) {
            return;
        }
        field_.foods().push_back({*cell, servedKind(), field_.steps()});
    }
}

std::uint64_t LevelGame::checksum() const {
    Checksum sum;
    field_.addTo(sum);
    return sum.add(hearts_).add(random_.state()).value();
}

} // namespace quartet::snake
