#pragma once

#include "common/core/simulation.h"
#include "games/duel/rules/map.h"

#include <deque>
#include <variant>

namespace quartet::duel {

enum class RuleSet { Classic, Arena };

constexpr int wallCount(RuleSet rules) {
    return rules == RuleSet::Classic ? 30 : 20;
}

/// Whether both snakes grow on this turn, counted from 1.
constexpr bool growsOn(int turn, RuleSet rules) {
    return turn <= (rules == RuleSet::Classic ? 5 : 10) || turn % 3 == 1;
}

/// Why a snake lost. From TooSlow on, they are forfeits.
enum class Fault {
    HitWall,
    HitSelf,
    HitRival,
    TooSlow,
    Crashed,
    Flooded,
    BadReply,
    DidNotStart,
    OutOfMemory
};

/// The name in replays and on the command line.
constexpr std::string_view faultId(Fault fault) {
    constexpr std::array<std::string_view, 9> ids{"hit-wall",  "hit-self",      "hit-rival",
                                                  "too-slow",  "crashed",       "flooded",
                                                  "bad-reply", "did-not-start", "out-of-memory"};
    return ids.at(static_cast<std::size_t>(fault));
}

/// What a player does with a turn: a move, or a forfeit.
using Move = std::variant<Direction, Fault>;

/// A direction's letter, or a forfeit's id. A capital marks the match as helped.
Action actionFor(const Move& move, bool isHelped = false);

/// For two cells side by side.
Direction wayBetween(Cell from, Cell to);

constexpr int seatOf(Side side) {
    return static_cast<int>(side);
}

struct Snake {
    /// Head first.
    std::deque<Cell> body;
    /// The direction of the last move, a fatal one included.
    Direction heading = Direction::Up;
    /// The cell that the tail left on the last turn, if it left one.
    std::optional<Cell> vacated{};
    /// A snake that has lost stays where it was before that turn.
    std::optional<Fault> fault{};
};

/// Blue has the first seat. Result::score is the number of turns.
class Game final : public Simulation {
public:
    Game(Map map, RuleSet rules);

    /// Plays one turn: both move at once.
    void step(const BySide<Move>& moves);

    const Map& map() const { return map_; }
    RuleSet rules() const { return rules_; }
    const Snake& snake(Side side) const { return snakes_[side]; }
    /// Every turn so far.
    const std::vector<BySide<Move>>& history() const { return history_; }
    int turns() const { return static_cast<int>(history_.size()); }

    /// Whether both snakes grow on the coming turn.
    bool tailsStay() const { return growsOn(turns() + 1, rules_); }
    /// What the move would run into on the next turn, leaving aside the rival's own move.
    std::optional<Fault> obstacle(Side side, Direction direction) const;
    /// Whether the move would turn the snake back into its own neck.
    bool reverses(Side side, Direction direction) const;
    /// Empty for a draw, and while the game goes on.
    std::optional<Side> winner() const;

    void apply(std::span<const Action> actions) override;
    Result resultOf(int seat) const override;
    std::uint64_t checksum() const override;

private:
    Map map_;
    RuleSet rules_;
    BySide<Snake> snakes_;
    std::vector<BySide<Move>> history_;
    bool isHelped_ = false;
};

} // namespace quartet::duel
