// Each program runs in a job object of its own.

#include "games/duel/arena/job_windows.h"
#include "games/duel/arena/process_tree.h"

namespace quartet::duel::processTree {
namespace {

constexpr const char* jobName = "job";

const Job& jobOf(const QProcess& process) {
    return *static_cast<const Job*>(process.findChild<QObject*>(jobName));
}

} // namespace

void start(QProcess& process, const Launch& launch) {
    (new Job(process, launch.memoryMib))->setObjectName(jobName);
    QProcessEnvironment environment = environmentOf(launch);
    environment.insert("PYTHONUTF8", "1"); // Or it would read and write a legacy code page.
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(launch.folder);
    const QString path = pathOf(launch);
    process.start(path.isEmpty() ? launch.program : path, launch.arguments);
}

Meter meterOf(const QProcess& process) {
    return [&job = jobOf(process), before = std::chrono::milliseconds()]() mutable {
        const JobCensus census = job.census();
        const bool hasWorked = census.processorTime > std::exchange(before, census.processorTime);
        return Usage{census.processorTime, census.isBusy || hasWorked};
    };
}

void pause(const QProcess& /*process*/) {}

void resume(const QProcess& /*process*/) {}

bool ranOutOfMemory(const QProcess& process) {
    return process.exitCode() == Job::outOfMemoryStatus;
}

void end(QProcess& process) {
    jobOf(process).end();
    if (process.state() != QProcess::NotRunning) {
        process.waitForFinished();
    }
}

} // namespace quartet::duel::processTree
