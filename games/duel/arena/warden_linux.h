#pragma once

#include <csignal>

namespace quartet::duel {

/// The warden ends by this signal, which the system never sends, if the bot used too much memory.
inline int outOfMemorySignal() {
    return SIGRTMIN;
}

} // namespace quartet::duel
