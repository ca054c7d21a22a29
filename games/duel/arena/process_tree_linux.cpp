// Programs run under duel-warden, which is built from warden_linux.cpp. It lies beside Quartet, or
// in libexec once installed.

#include "games/duel/arena/process_census_linux.h"
#include "games/duel/arena/process_tree.h"
#include "games/duel/arena/warden_linux.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace quartet::duel::processTree {
namespace {

QString findWarden() {
    const QString here = QCoreApplication::applicationDirPath();
    QString path = QStandardPaths::findExecutable(
        "duel-warden", {here, here + "/" QUARTET_INSTALLED_HELPERS, here + "/../bin"});
    if (path.isEmpty()) {
        qWarning("duel-warden is missing from %s, so a bot's memory is not limited, and its "
                 "children may outlive its match",
                 qPrintable(here));
    }
    return path;
}

const QString& warden() {
    static const QString path = findWarden();
    return path;
}

void tellWarden(const QProcess& process, int signalNumber) {
    if (process.state() == QProcess::Running && process.program() == warden()) {
        kill(static_cast<pid_t>(process.processId()), signalNumber);
    }
}

} // namespace

void start(QProcess& process, const Launch& launch) {
    const QString path = pathOf(launch);
    process.setWorkingDirectory(launch.folder);
    process.setProcessEnvironment(environmentOf(launch));
    if (warden().isEmpty() || path.isEmpty()) {
        process.start(launch.program, launch.arguments);
    } else {
        const QString quartet = QString::number(QCoreApplication::applicationPid());
        const QString memory = QString::number(launch.memoryMib.value_or(0));
        process.start(warden(), QStringList{quartet, memory, path} + launch.arguments);
    }
}

Meter meterOf(const QProcess& process) {
    const auto root = static_cast<pid_t>(process.processId());
    const pid_t wardenId = process.program() == warden() ? root : 0;
    return [census = ProcessCensus(root), wardenId]() mutable {
        Usage usage;
        for (const ProcessCensus::Process& member : census.take()) {
            usage.processorTime += member.childrensTime;
            if (member.id != wardenId) {
                usage.processorTime += member.ownTime;
                usage.isBusy = usage.isBusy || ProcessCensus::isBusy(member);
            }
        }
        return usage;
    };
}

void pause(const QProcess& process) {
    tellWarden(process, pauseSignal);
}

void resume(const QProcess& process) {
    tellWarden(process, resumeSignal);
}

bool ranOutOfMemory(const QProcess& process) {
    return process.exitStatus() == QProcess::CrashExit && process.exitCode() == outOfMemorySignal();
}

void end(QProcess& process) {
    constexpr int patienceMs = 5000;
    if (process.state() == QProcess::Running && process.program() == warden()) {
        process.terminate();
        process.waitForFinished(patienceMs);
    }
    if (process.state() != QProcess::NotRunning) {
        process.kill();
        process.waitForFinished(patienceMs);
    }
}

} // namespace quartet::duel::processTree
