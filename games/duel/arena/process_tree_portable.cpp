// Qt alone reaches the bot's own process, but not its children, and measures nothing.

#include "games/duel/arena/process_tree.h"

namespace quartet::duel::processTree {

void start(QProcess& process, const Launch& launch) {
    process.setWorkingDirectory(launch.folder);
    process.start(launch.program, launch.arguments);
}

Meter meterOf(const QProcess& /*process*/) {
    return {};
}

void pause(const QProcess& /*process*/) {}

void resume(const QProcess& /*process*/) {}

bool ranOutOfMemory(const QProcess& /*process*/) {
    return false;
}

void end(QProcess& process) {
    if (process.state() != QProcess::NotRunning) {
        process.kill();
        process.waitForFinished();
    }
}

} // namespace quartet::duel::processTree
