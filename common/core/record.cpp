#include "common/core/record.h"

namespace quartet {

bool replay(const Record& record, Simulation& simulation, const std::function<void()>& afterStep) {
    int played = 0;
    record.inputs.forEachStep([&](const Input& input) {
        if (simulation.standing().isOver()) {
            return;
        }
        simulation.apply(input);
        ++played;
        if (afterStep) {
            afterStep();
        }
    });
    return played == record.inputs.steps() && simulation.standing() == record.standing &&
           simulation.checksum() == record.checksum;
}

} // namespace quartet
