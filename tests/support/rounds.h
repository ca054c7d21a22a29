#pragma once

#include <QtGlobal>

namespace quartet::testing {

/// Whether long loops are cut short, as `./run sanitize` asks. A brief run must reach the same code
/// as a full one, but has too few rounds to judge statistics by.
inline bool isBriefRun() {
    return qEnvironmentVariableIntValue("QUARTET_BRIEF_TESTS") != 0;
}

template <typename Count>
Count rounds(Count full, Count brief) {
    return isBriefRun() ? brief : full;
}

} // namespace quartet::testing
