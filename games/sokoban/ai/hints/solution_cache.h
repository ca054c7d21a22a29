#pragma once

#include "games/sokoban/ai/hints/route.h"
#include "games/sokoban/rules/line.h"

#include <span>
#include <unordered_map>

namespace quartet::sokoban {

/// A solution from a level's start.
struct KnownSolution {
    std::vector<Direction> moves;
    /// It has been optimised already, so there is no point in waiting for a shorter one.
    bool isShort = false;
};

/// The known ways to win one level on one course. A position lies on a plan if its boxes stand as
/// they do before one of the plan's pushes and the keeper can get to that push, by whatever walk.
/// In reverse, the pushes are pulls.
class SolutionCache {
public:
    /// The moment before a push of a plan.
    struct Spot {
        std::size_t plan = 0;
        std::size_t push = 0;
    };

    /// Moves that do not win from where the line stands are ignored.
    void add(Line line, std::span<const Move> moves, bool isShort);
    /// `start` is the line before its first move.
    void add(const Line& start, const KnownSolution& solution);

    /// A spot on the `favourite` plan if there is one, and otherwise that with the fewest moves to
    /// go. Each move along it lowers that number, so following hints never leads in a circle.
    std::optional<Spot> find(const Line& line, std::optional<std::size_t> favourite = {}) const;
    /// The number of moves before the latest push of the history that was made from a plan.
    std::optional<int> latestBefore(Line line) const;

    /// Both take a spot that find() gave for the line.
    Route routeFrom(const Line& line, Spot spot) const;
    std::vector<Move> movesFrom(const Line& line, Spot spot) const;
    /// The first push after the spot that moves another box.
    std::size_t endOfTurn(Spot spot) const;

    /// Whether the optimiser has seen the way on from there.
    bool isShort(Spot spot) const { return pushAt(spot).isShort; }
    void markShort(Spot spot) { plans_[spot.plan].pushes[spot.push].isShort = true; }

private:
    struct Push {
        Cell box;
        /// Before the push.
        Cell keeper;
        Direction direction = Direction::Up;
        /// Its place among the plan's moves.
        int move = 0;
        bool isShort = false;
    };

    struct Plan {
        std::vector<Move> moves;
        std::vector<Push> pushes;
    };

    const Push& pushAt(Spot spot) const { return plans_[spot.plan].pushes[spot.push]; }
    std::vector<Direction> walkToPush(const Line& line, Spot spot) const;

    std::vector<Plan> plans_;
    /// By the fingerprint of their boxes.
    std::unordered_multimap<std::uint64_t, Spot> spots_;
};

} // namespace quartet::sokoban
