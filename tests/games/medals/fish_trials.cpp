#include "games/fish/ai/scripted_player.h"
#include "games/fish/rules/rules.h"
#include "tests/games/medals/trials.h"

namespace quartet::testing {

QList<Trial> fishTrials() {
    return {};
}

} // namespace quartet::testing
