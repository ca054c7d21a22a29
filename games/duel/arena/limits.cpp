#include "games/duel/arena/limits.h"

namespace quartet::duel {

Entrant withLimits(Entrant entrant, Limits limits) {
    if (limits == Limits::Botzone && entrant.isOutside()) {
        entrant.program.moveLimit = std::chrono::seconds(1);
        entrant.program.memoryMib = 256;
        entrant.hasBotzoneLimits = true;
    }
    return entrant;
}

} // namespace quartet::duel
