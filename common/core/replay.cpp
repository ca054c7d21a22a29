#include "common/core/replay.h"

namespace quartet {

bool replay(const Replay& record, Simulation& simulation, const std::function<void()>& afterStep) {
    int played = 0;
    record.inputs.forEachStep([&](const Input& input) {
        if (simulation.result().isOver()) {
            return;
        }
        simulation.apply(input);
        ++played;
        if (afterStep) {
            afterStep();
        }
    });
    return played == record.inputs.steps() && simulation.result() == record.standing &&
           simulation.checksum() == record.checksum;
}

} // namespace quartet
