#include "games/duel/arena/prepare.h"

namespace quartet::duel {

std::optional<QString> prepare(Entrant& entrant, const std::stop_token& /*stop*/) {
    return entrant.isOutside() ? refusal(entrant.program) : std::nullopt;
}

} // namespace quartet::duel
