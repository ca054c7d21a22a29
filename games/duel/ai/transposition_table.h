#pragma once

#include "games/duel/ai/score.h"

#include <bit>
#include <vector>

namespace quartet::duel {

/// What earlier searches found out about positions. The order of a body's cells matters, so two
/// lines seldom meet: the gain is in meeting a position again one pass, or one turn, later.
class TranspositionTable {
public:
    enum class Bound : std::uint8_t { None, Lower, Upper, Exact };

    /// A direction that did best before, if any did.
    class BestMove {
    public:
        void remember(Direction direction) { code_ = static_cast<std::uint8_t>(direction); }
        Direction directionOr(Direction fallback) const {
            return code_ == none ? fallback : static_cast<Direction>(code_);
        }

    private:
        static constexpr std::uint8_t none = 4;
        std::uint8_t code_ = none;
    };

    struct Entry {
        std::uint64_t key = 0;
        /// What evaluate() said.
        std::int16_t estimate = 0;
        /// What a search of this depth said.
        std::int16_t score = 0;
        std::int16_t depth = 0;
        Bound bound = Bound::None;
        /// The endgame solver has yet to be tried, and may succeed.
        bool awaitsSolver = false;
        BestMove move{};
        /// By the move that they answer.
        std::array<BestMove, 4> replies{};

        /// Whether the score can stand in for a search.
        bool settles(int wantedDepth, Score alpha, Score beta) const {
            return (depth >= wantedDepth || isDecided(score)) &&
                   (bound == Bound::Exact || (bound == Bound::Lower && score >= beta) ||
                    (bound == Bound::Upper && score <= alpha));
        }

        void record(Score found, int searchedDepth, Score alpha, Score beta) {
            score = static_cast<std::int16_t>(found);
            depth = static_cast<std::int16_t>(searchedDepth);
            if (found >= beta) {
                bound = Bound::Lower;
            } else {
                bound = found <= alpha ? Bound::Upper : Bound::Exact;
            }
        }
    };

    /// Forgets everything if it has to grow.
    void reserve(std::size_t entries) {
        if (entries > entries_.size()) {
            entries_.assign(std::bit_ceil(entries), Entry{});
            mask_ = entries_.size() - 1;
        }
    }

    /// It may hold another position, which the newcomer is free to replace. Call reserve() first.
    Entry& slotFor(std::uint64_t key) { return entries_[static_cast<std::size_t>(key) & mask_]; }

private:
    std::vector<Entry> entries_;
    std::size_t mask_ = 0;
};

} // namespace quartet::duel
