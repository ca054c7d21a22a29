#pragma once

#include <csignal>

namespace quartet::duel {

/// Sent to the warden, these make the bot's process group stand still and go on. If both are
/// pending the lower is taken first, so a bot is never left standing in its turn.
inline constexpr int pauseSignal = SIGUSR1;
inline constexpr int resumeSignal = SIGUSR2;

/// The warden ends by this signal, which the system never sends, if the bot used too much memory.
inline int outOfMemorySignal() {
    return SIGRTMIN;
}

} // namespace quartet::duel
