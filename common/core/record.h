#pragma once

#include "common/core/input_log.h"
#include "common/core/setup.h"
#include "common/core/simulation.h"

#include <functional>

namespace quartet {

/// A game is its set-up plus its inputs. This one value is the saved game, the replay and the
/// proof of a score.
struct Record {
    Setup setup;
    InputLog inputs{};
    Standing standing{};
    std::uint64_t checksum = 0;

    bool operator==(const Record&) const = default;
};

/// Plays the record's inputs on a new simulation, and tells whether it ends as recorded.
/// `afterStep` lets a view follow along. Throws InvalidData for an input that is no move.
bool replay(const Record& record, Simulation& simulation,
            const std::function<void()>& afterStep = {});

} // namespace quartet
