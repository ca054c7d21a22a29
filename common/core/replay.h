#pragma once

#include "common/core/result.h"
#include "common/core/setup.h"
#include "common/core/track.h"

#include <algorithm>

namespace quartet {

/// A game is its set-up plus its actions. This one value is the saved game, the film of a finished
/// one and the proof of a score.
struct Replay {
    Setup setup;
    /// One of each for each seat.
    std::vector<Track> tracks{};
    std::vector<Result> results{};
    std::uint64_t checksum = 0;

    int steps() const { return tracks.at(0).steps(); }
    /// The first seat's, which in most modes is the only one.
    const Result& result() const { return results.at(0); }

    /// Whether a player would mind losing it, if it is unfinished.
    bool holdsProgress() const {
        return std::ranges::any_of(results, [](const Result& seat) { return seat.score > 0; });
    }

    bool operator==(const Replay&) const = default;
};

} // namespace quartet
