#pragma once

#include "common/core/simulation.h"
#include "games/sokoban/rules/board.h"

namespace quartet::sokoban {

/// Replays store these values, so their order is fixed. The first four match Direction.
enum class Command { Up, Right, Down, Left, Undo, Redo, Restart };

constexpr Command commandFor(Direction direction) {
    return static_cast<Command>(direction);
}

struct Move {
    Direction direction = Direction::Down;
    bool pushed = false;
};

/// What the last command did.
struct Event {
    enum class Kind { None, Moved, Undid, Blocked };

    Kind kind = Kind::None;
    Move move{};
};

class Game final : public Simulation {
public:
    explicit Game(Board board);

    /// Restart is a run of undos, so Redo walks through the same moves again.
    Event perform(Command command);

    const Board& board() const { return board_; }
    Cell keeper() const { return keeper_; }
    const CellSet& boxes() const { return boxes_; }
    int boxCount() const { return boxCount_; }
    int placedCount() const { return placedCount_; }
    int moves() const { return static_cast<int>(done_.size()); }
    int pushes() const { return pushes_; }
    bool canUndo() const { return !done_.empty(); }
    bool canRedo() const { return !undone_.empty(); }
    /// A board that starts with every box on a goal takes at least one push.
    bool isSolved() const { return placedCount_ == boxCount_ && pushes_ > 0; }
    Event lastEvent() const { return lastEvent_; }

    void apply(const Input& input) override { perform(enumFromInput(input, Command::Restart)); }
    Standing standing() const override;
    std::uint64_t checksum() const override;

private:
    Event dispatch(Command command);
    Event walk(Direction direction);
    Event undo();
    Event redo();
    Event advance(Move move);
    void moveBox(Cell from, Cell to);

    Board board_;
    Cell keeper_;
    CellSet boxes_;
    int boxCount_ = 0;
    int placedCount_ = 0;
    int pushes_ = 0;
    std::vector<Move> done_;
    std::vector<Move> undone_;
    Event lastEvent_;
};

} // namespace quartet::sokoban
