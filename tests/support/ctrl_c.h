#pragma once

#include <QProcess>

#ifdef Q_OS_WIN
#include <windows.h>
#else
#include <csignal>
#endif

namespace quartet::testing {

/// Call it before the process starts. The tests may ignore Ctrl+C, as a shell's background jobs do,
/// and it would inherit that.
inline void allowCtrlC(QProcess& process) {
#ifdef Q_OS_WIN
    SetConsoleCtrlHandler(nullptr, FALSE);
    // Ctrl+C goes to a whole console, so it gets one of its own.
    process.setCreateProcessArgumentsModifier(
        [](auto* start) { start->flags |= CREATE_NO_WINDOW; });
#else
    process.setChildProcessModifier([] { signal(SIGINT, SIG_DFL); });
#endif
}

/// Returns whether it was sent.
inline bool pressCtrlC(const QProcess& process) {
    if (process.state() != QProcess::Running) {
        return false;
    }
#ifdef Q_OS_WIN
    FreeConsole();
    return AttachConsole(static_cast<DWORD>(process.processId())) != FALSE &&
           SetConsoleCtrlHandler(nullptr, TRUE) != FALSE &&
           GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0) != FALSE;
#else
    return kill(static_cast<pid_t>(process.processId()), SIGINT) == 0;
#endif
}

} // namespace quartet::testing
