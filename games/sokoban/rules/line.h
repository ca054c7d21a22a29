#pragma once

#include "games/sokoban/rules/board.h"

#include <optional>

namespace quartet::sokoban {

/// In reverse, the boxes start on the goals and are pulled to where the level has them.
enum class Course { Forward, Reverse };

struct Move {
    Direction direction = Direction::Down;
    /// In reverse, pulled.
    bool pushed = false;
    /// Part of the same action as the move before it, so that one Undo takes back both.
    bool continues = false;
};

/// What the last command did.
struct Event {
    enum class Kind { None, Moved, Undid, Blocked, Restarted, Jumped, Helped, Turned, Joined };

    Kind kind = Kind::None;
    Move move{};
};

/// A line of play on one course: the position, the moves that lead there and on, and the lines that
/// were left for it.
class Line {
public:
    explicit Line(Board level, Course course = Course::Forward);

    /// Forwards, any box in the way is pushed. In reverse, one is pulled only if `move` says so.
    Event walk(Move move);
    /// Goes to the position after this many moves of the history.
    Event seek(int moves);
    Event undo();
    Event redo();
    /// One undo() takes back all that lies between these two, history included.
    void jump();
    void land();

    Course course() const { return course_; }
    /// In reverse, the level with its boxes and goals exchanged.
    const Board& board() const { return board_; }
    Cell keeper() const { return keeper_; }
    const CellSet& boxes() const { return boxes_; }
    int boxCount() const { return boxCount_; }
    int placedCount() const { return placedCount_; }
    int moves() const { return moves_; }
    int pushes() const { return pushes_; }
    /// A board that starts with every box on a goal takes at least one push.
    bool hasPlacedAll() const { return placedCount_ == boxCount_ && pushes_ > 0; }
    /// A solution may end anywhere, so until the first pull the keeper can climb over boxes.
    bool mayClimb() const { return course_ == Course::Reverse && pushes_ == 0; }
    /// Where the box is that this move has just moved, or that was put back by undoing it.
    Cell boxMovedBy(const Move& move) const;

    /// The moves made, followed by those that can be redone.
    const std::vector<Move>& history() const { return history_; }
    int historyLength() const { return static_cast<int>(history_.size()); }
    const Move& moveAt(int index) const { return history_[static_cast<std::size_t>(index)]; }
    /// The directions of the moves made.
    std::vector<Direction> path() const;
    /// The board as it would be if it started here.
    Board position() const;
    /// The positions in the history just before the last push, and just after the next.
    int beforeLastPush() const;
    int afterNextPush() const;
    bool canUndo() const { return moves_ > 0 || !undoJumps_.empty(); }
    bool canRedo() const { return moves_ < historyLength() || !redoJumps_.empty(); }
    bool hasBranches() const { return !undoJumps_.empty() || !redoJumps_.empty(); }

    /// Depends only on where the boxes stand.
    std::uint64_t fingerprint() const { return fingerprint_; }
    std::int64_t movesPassed() const { return movesPassed_; }

private:
    /// The other end of a jump.
    struct Branch {
        std::vector<Move> history;
        int moves = 0;
        /// The position in the present history at which Undo, or Redo, leads there.
        int junction = 0;
    };

    bool isFree(Cell cell) const { return board_.floor.contains(cell) && !boxes_.contains(cell); }
    Event switchBranch(std::vector<Branch>& from, std::vector<Branch>& to);
    Event advance();
    Event retreat();
    void moveBox(Cell from, Cell to);

    Course course_;
    Board board_;
    Cell keeper_;
    CellSet boxes_;
    std::uint64_t fingerprint_ = 0;
    int boxCount_ = 0;
    int placedCount_ = 0;
    int pushes_ = 0;
    std::vector<Move> history_;
    int moves_ = 0;
    std::vector<Branch> undoJumps_;
    std::vector<Branch> redoJumps_;
    std::int64_t movesPassed_ = 0;
};

} // namespace quartet::sokoban
