#pragma once

#include "games/sokoban/ai/solver/static_board.h"

#include <span>
#include <utility>

namespace quartet::sokoban::solver {

/// A board with boxes in it, and where the keeper can walk.
class BoardState {
public:
    explicit BoardState(const StaticBoard& board);

    const StaticBoard& board() const { return board_; }
    const Squares& boxes() const { return boxes_; }

    /// None of these three updates the keeper's reach.
    void clear();
    void add(Square square);
    void move(int box, Square to);
    /// Replaces the boxes, and no more.
    template <typename Range>
    void arrange(const Range& squares) {
        if (std::size(squares) != boxes_.size()) {
            clear();
            for (const Square square : squares) {
                add(square);
            }
            return;
        }
        // Searches go from one position to a similar one, so most boxes can stay.
        moved_.clear();
        for (int box = 0; const Square square : squares) {
            if (boxes_[box] != square) {
                put(std::exchange(boxes_[box], square), 0);
                moved_.push_back(box);
            }
            ++box;
        }
        for (const int box : moved_) {
            put(boxes_[box], board_.islandCount() + box + 1);
        }
        work_ += std::int64_t{2} * boxes_.count();
    }
    void arrange(const Position& position) {
        arrange(position.boxes);
        walkFrom(position.keeper);
    }

    bool isFree(Square square) const { return contents_[square] == 0; }
    bool hasBox(Square square) const { return contents_[square] > board_.islandCount(); }
    int boxAt(Square square) const { return contents_[square] - board_.islandCount() - 1; }
    /// 0 for free floor, then the islands of wall, then the boxes.
    int obstacleAt(Square square) const { return contents_[square]; }
    /// A bit for each of StaticBoard::ring() that is not free.
    unsigned ringAt(Square square) const { return rings_[square]; }

    /// Finds the keeper's reach.
    void walkFrom(Square keeper);
    bool reaches(Square square) const { return zones_[square] == keeperZone; }
    Sides reachedSides(Square square) const;
    bool reachesAll() const { return reachCount_ + boxes_.count() == board_.floor().count(); }
    /// The first square of the keeper's reach, which stands for all of it.
    Square keeper() const { return keeper_; }
    Position position() const { return {boxes_, keeper_}; }
    std::uint64_t boxesKey() const { return boxesKey_; }
    std::uint64_t key() const { return boxesKey_ ^ board_.keeperKey(keeper_); }

    /// After walkFrom(): finds the corrals, the stretches of floor that are out of reach.
    void findCorrals();
    int corralCount() const { return corralEnds_.count() - 1; }
    /// Negative for a square that is in none.
    int corralAt(Square square) const { return zones_[square] - keeperZone - 1; }
    std::span<const Square> corral(int index) const {
        return {&visited_[corralEnds_[index]], &visited_[corralEnds_[index + 1]]};
    }

    /// Roughly in proportion to the time spent, so that searches can share it fairly.
    std::int64_t work() const { return work_; }
    void addWork(int amount) { work_ += amount; }

private:
    friend class MacroMoveGenerator;

    static constexpr std::int16_t unvisited = -1;
    static constexpr std::int16_t keeperZone = 1;

    void put(Square square, int obstacle);
    /// Returns the new length of `visited_`.
    int flood(Square from, std::int16_t zone, int length);

    const StaticBoard& board_;
    Squares boxes_;
    SignedVector<int> moved_;
    std::uint64_t boxesKey_ = 0;
    SignedVector<std::int16_t> contents_;
    Flags rings_;
    SignedVector<std::int16_t> emptyZones_;
    SignedVector<std::int16_t> zones_;
    Squares visited_;
    SignedVector<int> corralEnds_;
    int reachCount_ = 0;
    Square keeper_ = 0;
    std::int64_t work_ = 0;
};

} // namespace quartet::sokoban::solver
