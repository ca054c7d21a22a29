#pragma once

#include "common/core/simulation.h"
#include "games/snake/rules/body.h"
#include "games/snake/rules/feast.h"

#include <optional>

namespace quartet::snake {

enum class Edges { Walls, Wrap };

/// Whether the head may enter the cell that the tail is leaving. In play it may; most published
/// autopilots are measured under the strict rule.
enum class TailRule { Lenient, Strict };

struct Board {
    GridSize size;
    Edges edges = Edges::Walls;
    TailRule tail = TailRule::Lenient;
    bool isFeast = false;
    /// A bump only stops the snake. The game ends once it has no way left to go.
    bool isGentle = false;
    /// The speed rises with the score.
    bool isRising = false;

    bool operator==(const Board&) const = default;
};

enum class Event { None, Moved, Ate, HitWall, HitSelf, HitRock };

struct Meal {
    Food food;
    int points = 0;
};

/// Result::effort counts time, in ticks.
class Game final : public Simulation {
public:
    static constexpr int usualLength = 3;

    /// How many ticks a step lasts at the start: one, unless Feast or rising speed needs finer
    /// ones.
    static int usualTicks(const Board& board);

    /// A new game: a straight snake in the middle row, heading right, at most as long as the row.
    /// One of length 1 starts on a random cell.
    Game(Board board, std::uint64_t seed, int length = usualLength);
    /// A game from any position. Apples that are missing are placed at random.
    Game(Board board, Body body, std::vector<Food> foods, std::uint64_t seed);
    Game(Board board, Body body, std::optional<Cell> apple, std::uint64_t seed);

    /// Moves one cell. A turn back into the neck is ignored, and the snake goes straight on.
    Event step(Direction wanted);

    const Board& board() const { return board_; }
    const Body& body() const { return body_; }
    const std::vector<Food>& foods() const { return foods_; }
    /// The one food of a game without Feast. Empty once the board is full.
    std::optional<Cell> apple() const;
    const std::optional<Feast>& feast() const { return feast_; }
    bool isSlowed() const { return feast_ && feast_->slowStepsLeft() > 0; }
    bool isGhost() const { return feast_ && feast_->ghostStepsLeft() > 0; }
    /// Whether the last step was a bump that the snake has survived.
    bool isStopped() const { return isStopped_; }
    bool canGo(Direction direction) const;
    int steps() const { return steps_; }
    /// How many ticks the next step lasts.
    int ticks() const;
    /// The direction of the last step, a fatal one included.
    Direction heading() const { return heading_; }
    /// The cell that a step would lead to; off the board if that is a wall.
    Cell ahead(Direction direction) const;

    Event lastEvent() const { return lastEvent_; }
    /// What was eaten in the last step.
    const std::optional<Meal>& meal() const { return meal_; }
    /// The cell that the tail left in the last step, if it left one.
    std::optional<Segment> vacated() const { return vacated_; }

    void apply(std::span<const Action> actions) override;
    Result resultOf(int /*seat*/) const override { return result_; }
    std::uint64_t checksum() const override;

private:
    bool reverses(Direction direction) const;
    std::optional<Event> collisionAt(Cell cell) const;
    void advanceTo(Cell cell);
    void dropTail();
    void runFeast(Feast& feast);
    void serveApples();
    bool serve(FoodKind kind);
    bool isVacant(Cell cell) const;

    Board board_;
    Body body_;
    /// How many segments lie on each cell: a ghost crosses itself.
    CellMap<int> layers_;
    std::vector<Food> foods_;
    std::optional<Feast> feast_;
    int steps_ = 0;
    Random random_;
    Direction heading_;
    bool isStopped_ = false;
    Result result_;
    Event lastEvent_ = Event::None;
    std::optional<Segment> vacated_;
    std::optional<Meal> meal_;
};

} // namespace quartet::snake
