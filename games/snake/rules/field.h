#pragma once

#include "common/core/checksum.h"
#include "games/snake/rules/food.h"
#include "games/snake/rules/layout.h"

namespace quartet::snake {

enum class Obstacle { Wall, Water, Gate, Roller, Self, Snake };

struct Snake {
    struct Meal {
        Food food;
        int step = 0;
    };

    Body body;
    /// The way that it means to go, which may be into what has stopped it.
    Direction facing = Direction::Right;
    /// Segments that are still to come.
    int growth = 0;
    int ghostSteps = 0;
    int frozenSteps = 0;

    /// Of the last step: whether the head moved, what was in its way, and what the tail left.
    bool hasMoved = false;
    std::optional<Obstacle> obstacle{};
    std::optional<Segment> vacated{};
    std::optional<Meal> lastMeal{};
    /// The step on which it left the board. Its body is then in nobody's way.
    std::optional<int> outAt{};

    Cell head() const { return body.front().cell; }
    int length() const { return static_cast<int>(body.size()); }
    bool canTurn(Direction way) const { return way != opposite(body.front().heading); }
};

/// A maze with all that moves in it, as the screen shows it. It holds nothing that is still to be
/// drawn by lot, so a bot that reads it knows no more than a person.
class Field {
public:
    /// The tide takes one ring of cells after another, from the edge inwards.
    static constexpr int stepsPerRing = 7;

    Field(const Layout& layout, const std::vector<Body>& snakes);

    const Maze& maze() const { return maze_; }
    const std::vector<Snake>& snakes() const { return snakes_; }
    const Snake& snake(int index) const { return snakes_.at(static_cast<std::size_t>(index)); }
    Snake& snake(int index) { return snakes_.at(static_cast<std::size_t>(index)); }
    int snakeCount() const { return static_cast<int>(snakes_.size()); }
    const std::vector<Food>& foods() const { return foods_; }
    std::vector<Food>& foods() { return foods_; }
    const std::vector<Roller>& rollers() const { return rollers_; }
    int steps() const { return steps_; }

    /// The step on which the gates of this mark were opened.
    std::optional<int> unlockedAt(int mark) const {
        return unlockedAt_.at(static_cast<std::size_t>(mark));
    }
    /// The step on which the outermost ring floods, once that has been announced.
    std::optional<int> tideAt() const { return tideAt_; }
    bool isFlooded(Cell cell, int step) const;

    /// Whether a step could end there, if nothing else moved.
    bool isFree(Cell cell) const;
    /// Free, and without food.
    bool isVacant(Cell cell) const;
    /// Whether the snake could go that way, if nothing else moved but its own tail.
    bool isOpen(int index, Direction way) const;
    /// Whether another snake's head is next to the cell that lies that way.
    bool isContested(int index, Direction way) const;
    /// Where these rollers will be a step later, if the snakes stay where they are.
    void roll(std::vector<Roller>& rollers) const;

    /// A turn back into the neck is ignored.
    void aim(int index, Direction way);
    /// Moves the rollers, and then all snakes at once. One whose way is blocked stays where it is.
    /// Food that a head lands on becomes its `lastMeal`, and has no effect here.
    void step();
    /// What the snake ate in the last step.
    std::optional<FoodKind> mealOf(int index) const;

    void unlock(int mark);
    void announceTide(int step) { tideAt_ = step; }
    /// Never below two segments. Returns whether it could.
    bool shedTail(int index);
    void takeOut(int index);
    void bringBack(int index, const Body& body);

    void addTo(Checksum& sum) const;

private:
    /// For each snake, the cell that it is still expected to enter.
    using Targets = std::vector<std::optional<Cell>>;

    std::optional<Obstacle> obstacleFor(std::size_t index, Cell cell, const Targets& targets) const;
    void stopBlockedSnakes(Targets& targets);
    void advance(Snake& snake, Cell cell);
    void dropTail(Snake& snake);

    Maze maze_;
    std::vector<Snake> snakes_;
    /// How many segments lie on each cell: a ghost crosses others.
    CellMap<int> layers_;
    std::vector<Food> foods_;
    std::vector<Roller> rollers_;
    std::array<std::optional<int>, Layout::keyMarks> unlockedAt_{};
    std::optional<int> tideAt_;
    int steps_ = 0;
};

} // namespace quartet::snake
