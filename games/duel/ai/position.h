#pragma once

#include "games/duel/ai/bitboard.h"
#include "games/duel/ai/move_set.h"
#include "games/duel/rules/game.h"

#include <vector>

namespace quartet::duel {

/// An unfinished game in the form that a search needs: turns are quick to play and to take back.
///
/// The snakes grow on a fixed schedule, so the turn on which a cell will be vacated is known as
/// soon as it is entered. A timetable of those turns takes the place of the two bodies.
class Position {
public:
    /// Throws InvalidData for a map larger than Map::largestSize.
    explicit Position(const Game& game);

    int turns() const { return static_cast<int>(turns_); }
    Square head(Side side) const { return now().heads[side]; }
    GridSize size() const { return size_; }
    /// Every cell that is no wall.
    const Bitboard& ground() const { return ground_; }
    int groundCells() const { return groundCells_; }
    /// The cells that are nearer to the centre than to the outer wall, both across and down.
    const Bitboard& middle() const { return middle_; }
    /// The cells that may be entered on the next turn, those that the tails then leave included.
    const Bitboard& open() const { return now().open; }
    /// Its cells that are not open.
    Bitboard body(Side side) const {
        return (side == Side::Blue ? now().bluesTrail : ground_ - now().bluesTrail) - open();
    }
    /// The body cells that are vacated on the turn that is `step` turns ahead.
    const Bitboard& vacatedIn(int step) const {
        return timetable_[turns_ + static_cast<std::size_t>(step)];
    }
    /// How many turns ahead the heads' cells are vacated. No cell can be entered twice till then.
    int headsVacatedIn() const { return static_cast<int>(now().headsVacatedOn - turns_); }
    /// In the map, the rules, the turn and both bodies in order.
    bool operator==(const Position& other) const;

    /// The move that needs no search: with one way or none, or against a rival that has none.
    std::optional<Direction> forcedMove(Side side, Direction heading) const;

    MoveSet safeMoves(Side side) const {
        const auto bit = [&](Direction direction) {
            const unsigned safe = open().contains(head(side) + direction) ? 1 : 0;
            return safe << static_cast<unsigned>(direction);
        };
        using enum Direction;
        return MoveSet(bit(Up) | bit(Right) | bit(Down) | bit(Left));
    }

    /// Plays one turn. Both moves must be safe.
    void play(Side side, Direction move, Direction reply) {
        const Square own = head(side) + move;
        const Square rival = head(other(side)) + reply;
        const State& before = states_[turns_++];
        enter(side == Side::Blue ? BySide<Square>{own, rival} : BySide<Square>{rival, own}, before);
    }

    void takeBack() { timetable_[states_[turns_--].headsVacatedOn] = {}; }

private:
    struct State {
        Bitboard open;
        /// The cells that blue was the last to enter.
        Bitboard bluesTrail{};
        std::size_t headsVacatedOn = 0;
        BySide<Square> heads{};
    };

    const State& now() const { return states_[turns_]; }
    void enter(BySide<Square> heads, const State& before);

    RuleSet rules_;
    GridSize size_;
    Bitboard ground_;
    int groundCells_ = 0;
    Bitboard middle_;
    std::size_t turns_ = 0;
    /// Both by turn.
    std::vector<State> states_;
    std::vector<Bitboard> timetable_;
};

} // namespace quartet::duel
