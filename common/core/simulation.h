#pragma once

#include "common/core/result.h"
#include "common/core/track.h"

#include <cstdint>
#include <span>

namespace quartet {

/// A game's state and rules, as far as a session needs to know them. Seats count from 0.
class Simulation {
public:
    virtual ~Simulation() = default;

    /// Plays one step, with an action for each seat.
    /// Throws InvalidData for an action that the game does not have.
    virtual void apply(std::span<const Action> actions) = 0;
    virtual Result resultOf(int seat) const = 0;
    /// Sums up the state, to prove that a replay arrived where the game did.
    virtual std::uint64_t checksum() const = 0;

    /// For a game with undo: tracks that lead to the same state without the detours.
    virtual std::optional<std::vector<Track>> shortestTracks() const { return std::nullopt; }
    /// For a game with undo: the moves made or taken back so far, of which a step may have many.
    virtual std::int64_t movesPassed() const { return 0; }

    /// The first seat's, which in most modes is the only one.
    Result result() const { return resultOf(0); }
};

} // namespace quartet
