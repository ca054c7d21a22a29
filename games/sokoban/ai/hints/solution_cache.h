#pragma once

#include "games/sokoban/rules/line.h"

#include <numeric>
#include <span>
#include <unordered_map>

namespace quartet::sokoban {

/// What the player is to do next with one box.
struct Route {
    Cell box;
    /// From the keeper to the square behind the box.
    std::vector<Direction> walk{};
    /// They end before the box would cross its own track, so that the route can be drawn.
    std::vector<Direction> pushes{};

    Cell end() const { return std::accumulate(pushes.begin(), pushes.end(), box); }
};

/// The known ways to win one level. A position lies on a plan if its boxes stand as they do before
/// one of the plan's pushes and the keeper can get behind that push, by whatever walk.
class SolutionCache {
public:
    /// The moment before a push of a plan.
    struct Spot {
        std::size_t plan = 0;
        std::size_t push = 0;
    };

    /// Moves that do not solve the level from `position` are ignored.
    void add(const Board& position, std::span<const Direction> moves);

    /// A spot on the `favourite` plan if there is one, and otherwise the nearest to its end.
    std::optional<Spot> find(const Line& line, std::optional<std::size_t> favourite = {}) const;
    /// The number of moves before the latest push of the history that was made from a plan.
    std::optional<int> latestBefore(Line line) const;

    /// Both take a spot that find() gave for the line.
    Route routeFrom(const Line& line, Spot spot) const;
    std::vector<Direction> movesFrom(const Line& line, Spot spot) const;
    /// The first push after the spot that moves another box.
    std::size_t endOfTurn(Spot spot) const;

private:
    struct Push {
        Cell box;
        Direction direction = Direction::Up;
        /// Its place among the plan's moves.
        int move = 0;
    };

    struct Plan {
        std::vector<Direction> moves;
        std::vector<Push> pushes;
    };

    const Push& pushAt(Spot spot) const { return plans_[spot.plan].pushes[spot.push]; }
    std::optional<std::vector<Direction>> walkBehind(const Line& line, Spot spot) const;

    std::vector<Plan> plans_;
    /// By the fingerprint of their boxes.
    std::unordered_multimap<std::uint64_t, Spot> spots_;
};

} // namespace quartet::sokoban
