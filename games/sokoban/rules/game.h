#pragma once

#include "common/core/simulation.h"
#include "games/sokoban/rules/joiner.h"

namespace quartet::sokoban {

enum class Command {
    // These four match Direction, and in reverse they pull nothing.
    Up,
    Right,
    Down,
    Left,
    Undo,
    Redo,
    /// Goes back to the start of the history, so Redo walks through the same moves again.
    Restart,
    /// Notes, for good, that the player has been shown the way.
    Help,
    /// One Undo takes back all that lies between these two, history included.
    Jump,
    Land,
    /// The moves that follow only write the history. They win nothing until another action comes.
    Plan,
    /// Each course keeps its position.
    Forward,
    Reverse
};

constexpr Command commandFor(Direction direction) {
    return static_cast<Command>(direction);
}

/// LURD's letter, followed by `+` if the move continues an action. A capital pulls in reverse.
/// Forwards, a push is written as a capital where it is known to be one, and read in either case.
Action actionFor(const Move& move);
/// A letter, or the command's name in lower case.
Action actionFor(Command command);
/// Such as "seek 12", which goes to the position after that many moves of the history.
Action seekAction(int moves);

/// Those that write the line's history from this position on, and then go to where it stands.
std::vector<Action> actionsToPlan(const Line& line, int from);

/// A level in play, on both courses. When they meet, the forward line is played to the end.
class Game final : public Simulation {
public:
    explicit Game(Board level) : forward_(std::move(level)) {}

    Event perform(Command command) { return perform(actionFor(command)); }
    /// Throws InvalidData for an action that Sokoban does not have.
    Event perform(const Action& action);

    const Board& level() const { return forward_.board(); }
    const Line& forward() const { return forward_; }
    /// Empty until the game is first reversed, and again once it is solved.
    const std::optional<Line>& reverse() const { return reverse_; }
    bool isReversed() const { return isReversed_; }
    /// The one in play, which the next seven speak of.
    const Line& line() const { return isReversed_ && reverse_ ? *reverse_ : forward_; }
    const Board& board() const { return line().board(); }
    Cell keeper() const { return line().keeper(); }
    const CellSet& boxes() const { return line().boxes(); }
    int moves() const { return line().moves(); }
    int pushes() const { return line().pushes(); }
    int historyLength() const { return line().historyLength(); }
    /// Where the box is that the last command moved.
    std::optional<Cell> movedBox() const;

    /// The directions of the moves made forwards.
    std::vector<Direction> path() const { return forward_.path(); }
    bool isSolved() const { return forward_.hasPlacedAll() && !isPlanning_; }
    bool isAssisted() const { return isAssisted_; }
    Event lastEvent() const { return lastEvent_; }

    void apply(std::span<const Action> actions) override { perform(actions.front()); }
    Result resultOf(int seat) const override;
    std::uint64_t checksum() const override;
    std::optional<std::vector<Track>> shortestTracks() const override;
    std::int64_t movesPassed() const override;

private:
    Line& lineInPlay() { return isReversed_ && reverse_ ? *reverse_ : forward_; }
    Event dispatch(const Action& action);
    Event dispatch(Command command);
    Event turn(Course course);
    void lookForMeeting();

    Line forward_;
    std::optional<Line> reverse_;
    std::optional<Joiner> joiner_;
    bool isReversed_ = false;
    bool isPlanning_ = false;
    bool isAssisted_ = false;
    /// By earlier joiners.
    std::int64_t movesPassed_ = 0;
    Event lastEvent_;
};

} // namespace quartet::sokoban
