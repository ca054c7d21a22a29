#pragma once

#include "games/duel/arena/roster.h"
#include "tests/support/files.h"

#include <algorithm>

namespace quartet::testing {

/// So long that a loaded machine never makes a bot miss it.
inline constexpr std::chrono::milliseconds ampleTime{60'000};

inline QString scriptedCommand(const QStringList& script) {
    return duel::roster::joinCommand(QStringList{SCRIPTED_BOT} + script);
}

inline duel::Entrant scriptedBot(const QStringList& script) {
    return {{Participant::Kind::OutsideBot, "scripted"}, {scriptedCommand(script), ampleTime}};
}

/// How many of the processes that a breeding bot has listed still exist.
inline qsizetype survivors(const QString& listFile) {
    return std::ranges::count_if(contentsOf(listFile).split(' '), [](const QByteArray& pid) {
        return !pid.isEmpty() && QFile::exists("/proc/" + pid);
    });
}

} // namespace quartet::testing
