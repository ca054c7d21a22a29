#pragma once

#include "common/core/simulation.h"
#include "games/sokoban/rules/board.h"

namespace quartet::sokoban {

/// The first four match Direction.
/// Help moves nothing: it notes, for good, that the player has been shown the way.
/// Nor do Jump and Land, but one Undo takes back all that lies between them, history included.
enum class Command { Up, Right, Down, Left, Undo, Redo, Restart, Help, Jump, Land };

constexpr Command commandFor(Direction direction) {
    return static_cast<Command>(direction);
}

struct Move {
    Direction direction = Direction::Down;
    bool pushed = false;
    /// Part of the same action as the move before it, so that one Undo takes back both.
    bool continues = false;
};

/// LURD's letter, followed by `+` if the move continues an action. A push is written as a capital
/// where it is known to be one, and read in either case.
Action actionFor(const Move& move);
/// A letter, or the command's name in lower case.
Action actionFor(Command command);
/// Such as "seek 12", which goes to the position after that many moves of the history.
Action seekAction(int moves);

/// What the last command did.
struct Event {
    enum class Kind { None, Moved, Undid, Blocked, Restarted, Jumped, Helped };

    Kind kind = Kind::None;
    Move move{};
};

class Game final : public Simulation {
public:
    explicit Game(Board board);

    /// Restart goes back to the start of the history, so Redo walks through the same moves again.
    Event perform(Command command);
    /// Throws InvalidData for an action that Sokoban does not have.
    Event perform(const Action& action);

    const Board& board() const { return board_; }
    Cell keeper() const { return keeper_; }
    const CellSet& boxes() const { return boxes_; }
    int boxCount() const { return boxCount_; }
    int placedCount() const { return placedCount_; }
    int moves() const { return moves_; }
    /// The moves made, followed by those that can be redone.
    const std::vector<Move>& history() const { return history_; }
    int historyLength() const { return static_cast<int>(history_.size()); }
    /// The directions of the moves made.
    std::vector<Direction> path() const;
    /// The board as it would be if it started here.
    Board position() const;
    /// The positions in the history just before the last push, and just after the next.
    int beforeLastPush() const;
    int afterNextPush() const;
    int pushes() const { return pushes_; }
    bool canUndo() const { return moves_ > 0 || !undoJumps_.empty(); }
    bool canRedo() const { return moves_ < historyLength() || !redoJumps_.empty(); }
    /// A board that starts with every box on a goal takes at least one push.
    bool isSolved() const { return placedCount_ == boxCount_ && pushes_ > 0; }
    bool isAssisted() const { return isAssisted_; }
    Event lastEvent() const { return lastEvent_; }

    void apply(std::span<const Action> actions) override { perform(actions.front()); }
    Result resultOf(int seat) const override;
    std::uint64_t checksum() const override;
    std::optional<std::vector<Track>> shortestTracks() const override;
    std::int64_t movesPassed() const override { return movesPassed_; }

private:
    /// The other end of a jump.
    struct Branch {
        std::vector<Move> history;
        int moves = 0;
        /// The position in the present history at which Undo, or Redo, leads there.
        int junction = 0;
    };

    const Move& moveAt(int index) const { return history_[static_cast<std::size_t>(index)]; }
    Event dispatch(const Action& action);
    Event dispatch(Command command);
    Event walk(Direction direction, bool continues);
    Event seek(int moves);
    Event switchBranch(std::vector<Branch>& from, std::vector<Branch>& to);
    Event advance();
    Event retreat();
    void moveBox(Cell from, Cell to);

    Board board_;
    Cell keeper_;
    CellSet boxes_;
    int boxCount_ = 0;
    int placedCount_ = 0;
    int pushes_ = 0;
    std::vector<Move> history_;
    int moves_ = 0;
    std::vector<Branch> undoJumps_;
    std::vector<Branch> redoJumps_;
    std::int64_t movesPassed_ = 0;
    bool isAssisted_ = false;
    Event lastEvent_;
};

} // namespace quartet::sokoban
