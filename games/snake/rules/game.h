#pragma once

#include "common/core/grid.h"
#include "common/core/random.h"
#include "common/core/simulation.h"

#include <deque>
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
};

struct Segment {
    Cell cell;
    /// The way the head was going when it entered this cell.
    Direction heading = Direction::Right;

    bool operator==(const Segment&) const = default;
};

/// Head first.
using Body = std::deque<Segment>;

enum class Event { None, Moved, Ate, HitWall, HitSelf };

class Game final : public Simulation {
public:
    static constexpr int usualLength = 3;

    /// A new game: a straight snake in the middle row, heading right, at most as long as the row.
    /// One of length 1 starts on a random cell.
    Game(Board board, std::uint64_t seed, int length = usualLength);
    /// A game from any position. Without an apple, one is placed at random.
    Game(Board board, Body body, std::optional<Cell> apple, std::uint64_t seed);

    /// Moves one cell. A turn back into the neck is ignored, and the snake goes straight on.
    Event step(Direction wanted);

    const Board& board() const { return board_; }
    const Body& body() const { return body_; }
    /// Empty once the board is full.
    std::optional<Cell> apple() const { return apple_; }
    /// The direction of the last step, a fatal one included.
    Direction heading() const { return heading_; }
    /// The cell that a step would lead to; off the board if that is a wall.
    Cell ahead(Direction direction) const;

    Event lastEvent() const { return lastEvent_; }
    /// The cell that the tail left in the last step, if it left one.
    std::optional<Segment> vacated() const { return vacated_; }

    void apply(const Input& input) override { step(enumFromInput(input, Direction::Left)); }
    Standing standing() const override { return standing_; }
    std::uint64_t checksum() const override;

private:
    Event move();
    void placeApple();

    Board board_;
    Body body_;
    CellSet occupied_;
    std::optional<Cell> apple_;
    Random random_;
    Direction heading_;
    Standing standing_;
    Event lastEvent_ = Event::None;
    std::optional<Segment> vacated_;
};

} // namespace quartet::snake
