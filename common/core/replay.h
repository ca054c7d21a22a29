#pragma once

#include "common/core/input_log.h"
#include "common/core/setup.h"
#include "common/core/simulation.h"

#include <functional>

namespace quartet {

/// A game is its set-up plus its inputs. This one value is the saved game, the replay and the
/// proof of a score.
struct Replay {
    Setup setup;
    InputLog inputs{};
    Result standing{};
    std::uint64_t checksum = 0;

    bool operator==(const Replay&) const = default;
};

/// Plays the record's inputs on a new simulation, and tells whether it ends as recorded.
/// `afterStep` lets a view follow along. Throws InvalidData for an input that is no move.
bool replay(const Replay& record, Simulation& simulation,
            const std::function<void()>& afterStep = {});

} // namespace quartet
