#pragma once

#include "games/sokoban/rules/line.h"

#include <unordered_map>

namespace quartet::sokoban {

/// Watches for the line in play to reach a position that the other course has passed through.
class Joiner {
public:
    explicit Joiner(Line resting);

    /// The forward line played to the end of the level, if the two have met.
    std::optional<Line> join(const Line& playing);
    /// What looking has cost, counted as Simulation::movesPassed() is.
    std::int64_t movesPassed() const { return movesPassed_; }

private:
    Line resting_;
    /// The positions in its history that come straight after a push, by their fingerprints.
    std::unordered_multimap<std::uint64_t, int> passed_;
    std::int64_t movesPassed_ = 0;
};

} // namespace quartet::sokoban
