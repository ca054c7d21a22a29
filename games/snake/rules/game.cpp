#include "games/snake/rules/game.h"

#include "games/snake/rules/random_cell.h"

#include <algorithm>
#include <cstdlib>

namespace quartet::snake {
namespace {

/// With rising speed a step lasts twenty parts, less one for every few points, down to eight.
constexpr int slowestParts = 20;
constexpr int fastestParts = 8;
constexpr int pointsPerPart = 4;
constexpr int feastPointsPerPart = 16;

Body startingBody(GridSize size, int length, std::uint64_t seed) {
    if (length == 1) {
        // A generator of its own, so that the start says nothing about the first apple.
        const int index = Random(Random(seed).next()).below(size.area());
        return {{{index % size.width, index / size.width}}};
    }
    const int headColumn = std::max(length - 1, size.width / 3);
    Body body;
    for (int behind = 0; behind < length; ++behind) {
        body.push_back({{headColumn - behind, size.height / 2}, Direction::Right});
    }
    return body;
}

} // namespace

Game::Game(Board board, std::uint64_t seed, int length)
    : Game(board, startingBody(board.size, length, seed), std::nullopt, seed) {}

Game::Game(Board board, Body body, std::optional<Cell> apple, std::uint64_t seed)
    : Game(board, std::move(body), apple ? std::vector{Food{*apple}} : std::vector<Food>(), seed) {}

Game::Game(Board board, Body body, std::vector<Food> foods, std::uint64_t seed)
    : board_(board), body_(std::move(body)), layers_(board.size), foods_(std::move(foods)),
      random_(seed), heading_(body_.front().heading) {
    for (const Segment& segment : body_) {
        ++layers_[segment.cell];
    }
    if (board.isFeast) {
        feast_.emplace(board.size);
    }
    serveApples();
}

std::optional<Cell> Game::apple() const {
    return foods_.empty() ? std::nullopt : std::optional(foods_.front().cell);
}

Cell Game::ahead(Direction direction) const {
    const Cell next = body_.front().cell + direction;
    return board_.edges == Edges::Wrap ? board_.size.wrapped(next) : next;
}

int Game::usualTicks(const Board& board) {
    return (board.isFeast ? 2 : 1) * (board.isRising ? slowestParts : 1);
}

int Game::ticks() const {
    const int lost = result_.score / (feast_ ? feastPointsPerPart : pointsPerPart);
    return ((feast_ ? 2 : 1) + (isSlowed() ? 1 : 0)) *
           (board_.isRising ? std::max(fastestParts, slowestParts - lost) : 1);
}

bool Game::reverses(Direction direction) const {
    return direction == opposite(body_.front().heading) && body_.size() > 1;
}

bool Game::canGo(Direction direction) const {
    return !reverses(direction) && !collisionAt(ahead(direction));
}

Event Game::step(Direction wanted) {
    if (result_.isOver()) {
        return Event::None;
    }
    if (!reverses(wanted)) {
        heading_ = wanted;
    }
    ++steps_;
    result_.effort += ticks();
    vacated_.reset();
    meal_.reset();
    const std::optional<Event> collision = collisionAt(ahead(heading_));
    isStopped_ = collision && board_.isGentle &&
                 std::ranges::any_of(allDirections, [this](Direction way) { return canGo(way); });
    if (collision) {
        result_.outcome = isStopped_ ? Outcome::Unfinished : Outcome::Lost;
        return lastEvent_ = *collision;
    }
    advanceTo(ahead(heading_));
    if (feast_) {
        runFeast(*feast_);
    }
    result_.score += meal_ ? meal_->points : 0;
    serveApples();
    return lastEvent_ = meal_ ? Event::Ate : Event::Moved;
}

void Game::apply(std::span<const Action> actions) {
    const Action& action = actions.front();
    const Direction direction = directionOf(action);
    result_.assisted = result_.assisted || action == actionFor(direction, true);
    step(direction);
}

std::optional<Event> Game::collisionAt(Cell cell) const {
    if (!board_.size.contains(cell)) {
        return Event::HitWall;
    }
    if (const Rock* rock = feast_ ? feast_->rockAt(cell) : nullptr;
        rock != nullptr && rock->landedAt) {
        return Event::HitRock;
    }
    // The tail's cell is free by the time the head arrives: no food lies there to hold it back.
    const bool followsTail = cell == body_.back().cell && board_.tail == TailRule::Lenient;
    if (layers_[cell] > (followsTail ? 1 : 0) && !isGhost()) {
        return Event::HitSelf;
    }
    return std::nullopt;
}

void Game::advanceTo(Cell cell) {
    body_.push_front({cell, heading_});
    ++layers_[cell];
    if (const auto food = std::ranges::find(foods_, cell, &Food::cell); food != foods_.end()) {
        meal_ = {*food, 1};
        foods_.erase(food);
    } else {
        dropTail();
    }
}

void Game::dropTail() {
    vacated_ = body_.back();
    --layers_[body_.back().cell];
    body_.pop_back();
}

void Game::runFeast(Feast& feast) {
    const Cell head = body_.front().cell;
    if (meal_) {
        const FoodKind kind = meal_->food.kind;
        meal_->points = feast.eat(kind);
        if (kind == FoodKind::Mushroom) {
            // One more, for the segment that every meal adds.
            for (int lost = 0; lost <= Feast::tuning.shrinkBy && body_.size() > usualLength;
                 ++lost) {
                dropTail();
            }
        } else if (kind == FoodKind::Apple) {
            if (const auto treat = Feast::drawTreat(foods_, random_)) {
                serve(*treat);
            }
        }
    } else {
        feast.tick(layers_[head] > 1);
    }
    std::erase_if(foods_, [&](const Food& food) {
        return food.kind == FoodKind::Golden && steps_ - food.servedAt >= feast.goldenLifetime();
    });
    const auto isClear = [&](Cell cell) {
        const int distance = std::abs(cell.x - head.x) + std::abs(cell.y - head.y);
        return isVacant(cell) && distance > Feast::tuning.rockClearance;
    };
    feast.moveRocks(steps_, isClear, random_);
}

void Game::serveApples() {
    if (std::ssize(body_) + (feast_ ? feast_->landedRocks() : 0) >= board_.size.area()) {
        result_.outcome = Outcome::Won;
        return;
    }
    auto apples = std::ranges::count(foods_, FoodKind::Apple, &Food::kind);
    while (apples < (feast_ ? Feast::tuning.apples : 1) && serve(FoodKind::Apple)) {
        ++apples;
    }
}

bool Game::serve(FoodKind kind) {
    const auto cell = randomCell(board_.size, random_, [this](Cell candidate) {
        return isVacant(candidate) && (!feast_ || feast_->rockAt(candidate) == nullptr);
    });
    if (cell) {
        foods_.push_back({*cell, kind, steps_});
    }
    return cell.has_value();
}

bool Game::isVacant(Cell cell) const {
    return layers_[cell] == 0 && std::ranges::find(foods_, cell, &Food::cell) == foods_.end();
}

std::uint64_t Game::checksum() const {
    Checksum sum;
    for (const Segment& segment : body_) {
        sum.add(segment.cell);
    }
    for (const Food& food : foods_) {
        sum.add(food.cell);
    }
    if (feast_) {
        feast_->addTo(sum);
    }
    return sum.add(static_cast<int>(heading_)).add(random_.state()).value();
}

} // namespace quartet::snake
