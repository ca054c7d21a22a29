#pragma once

#include "tests/games/sokoban/sokoban_rig.h"
#include "tests/games/sokoban/stand_in_solvers.h"

namespace quartet::testing {

/// Presses the key for Hint or Solve, and waits for the answer.
inline void ask(WindowRig& rig, Qt::Key key) {
    rig.press(key);
    awaitSearch(rig.get<sokoban::View>());
    rig.settle();
}

inline sokoban::Route routeIn(WindowRig& rig) {
    return rig.get<sokoban::View>().marks().advised.value_or(sokoban::Route{});
}

} // namespace quartet::testing
