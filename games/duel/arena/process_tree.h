#pragma once

#include "games/duel/arena/launch.h"

#include <QProcess>

#include <functional>

/// Starting a program so that it can be measured and ended together with whatever it starts in
/// turn. How far that reaches depends on the system, and each has a source file of its own.
namespace quartet::duel::processTree {

/// The thread that calls this must outlive the process.
void start(QProcess& process, const Launch& launch);

struct Usage {
    /// Since the start.
    std::chrono::milliseconds processorTime{};
    /// Whether any of it runs just now, or would if a processor were free.
    bool isBusy = false;
};

/// May be called until the process is known to have ended.
using Meter = std::function<Usage()>;

/// Empty where the system gives no way to measure.
Meter meterOf(const QProcess& process);

/// Makes it stand still, and go on. Neither does anything where the system gives no way to.
void pause(const QProcess& process);
void resume(const QProcess& process);

/// Whether a process that has ended was ended for passing its memory limit.
bool ranOutOfMemory(const QProcess& process);

/// Returns once the process has ended.
void end(QProcess& process);

} // namespace quartet::duel::processTree
