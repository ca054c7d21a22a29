#pragma once

#include "games/duel/arena/roster.h"
#include "tests/support/files.h"

#include <QFileInfo>

#include <algorithm>

#ifdef Q_OS_WIN
#include <windows.h>
#endif

namespace quartet::testing {

/// So long that a loaded machine never makes a bot miss it.
inline constexpr std::chrono::milliseconds ampleTime{60'000};

/// A cross-build names its programs without one, and a test may run them from another.
inline QString withDrive(const QString& path) {
    return QFileInfo(path).absoluteFilePath();
}

inline QString scriptedCommand(const QStringList& script) {
    return duel::roster::joinCommand(QStringList{withDrive(SCRIPTED_BOT)} + script);
}

inline duel::Entrant scriptedBot(const QStringList& script) {
    return {{Participant::Kind::OutsideBot, "scripted"}, {scriptedCommand(script), ampleTime}};
}

/// A program of the same behaviour, in a file that a test may change.
inline void copyScriptedBot(const QString& path) {
    if (!QFile::copy(SCRIPTED_BOT, path)) {
        qFatal("cannot write %s", qPrintable(path));
    }
}

/// It still runs afterwards.
inline void changeProgram(const QString& path) {
    writeFile(path, contentsOf(path) + "changed");
}

inline bool isRunning(const QByteArray& pid) {
#ifdef Q_OS_WIN
    const std::shared_ptr<void> process(OpenProcess(SYNCHRONIZE, FALSE, pid.toULong()),
                                        CloseHandle);
    return WaitForSingleObject(process.get(), 0) == WAIT_TIMEOUT;
#else
    return QFile::exists("/proc/" + pid);
#endif
}

/// How many of the processes that a breeding bot has listed still exist.
inline qsizetype survivors(const QString& listFile) {
    return std::ranges::count_if(contentsOf(listFile).split(' '), [](const QByteArray& pid) {
        return !pid.isEmpty() && isRunning(pid);
    });
}

} // namespace quartet::testing
