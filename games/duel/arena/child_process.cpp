#include "games/duel/arena/child_process.h"

#include "games/duel/arena/process_tree.h"

#include <QTimer>

namespace quartet::duel {

ChildProcess::ChildProcess(const Launch& launch) {
    for (const auto signal :
         {&QProcess::readyReadStandardOutput, &QProcess::readyReadStandardError}) {
        QObject::connect(&process_, signal, &loop_, [this] { collect(); });
    }
    QObject::connect(&process_, &QProcess::stateChanged, &loop_, &QEventLoop::quit);
    processTree::start(process_, launch);
    if (process_.waitForStarted()) {
        clock_ = TurnClock(processTree::meterOf(process_));
    } else {
        errors_ = process_.errorString().toUtf8(); // Nothing else tells the system's reason.
    }
}

ChildProcess::~ChildProcess() {
    processTree::end(process_);
    process_.disconnect();
}

void ChildProcess::send(const QByteArray& line) {
    output_.remove(0, std::exchange(taken_, 0));
    outputSize_ = output_.size();
    errorSize_ = 0;
    if (process_.state() == QProcess::Running) {
        if (std::exchange(hasHadRequest_, true)) {
            clock_.startNextTurn();
        }
        if (std::exchange(isPaused_, false)) {
            processTree::resume(process_);
        }
        process_.write(line + '\n');
    }
}

void ChildProcess::closeInput() {
    process_.closeWriteChannel();
    isInputOpen_ = false;
}

void ChildProcess::pause() {
    processTree::pause(process_);
    isPaused_ = true;
}

std::optional<QByteArray> ChildProcess::readLine(const TurnTime& limit,
                                                 const std::stop_token& stop) {
    const std::stop_callback wake(stop, [this] {
        QMetaObject::invokeMethod(&loop_, &QEventLoop::quit, Qt::QueuedConnection);
    });
    QTimer alarm;
    alarm.setTimerType(Qt::PreciseTimer);
    QObject::connect(&alarm, &QTimer::timeout, &loop_, [this] {
        lookAtClock();
        loop_.quit();
    });
    alarm.start(TurnClock::tick);
    std::optional<QByteArray> line = takeLine();
    while (!line && state() == State::Running && !stop.stop_requested() &&
           !clock_.spent().exceeds(limit)) {
        loop_.exec();
        line = takeLine();
    }
    return line;
}

ChildProcess::State ChildProcess::state() const {
    if (outputSize_ > outputLimit || errorSize_ > errorLimit) {
        return State::Flooding;
    }
    if (process_.state() != QProcess::NotRunning) {
        return State::Running;
    }
    if (processTree::ranOutOfMemory(process_)) {
        return State::OutOfMemory;
    }
    // What the warden, env and shells exit with when they cannot run a program.
    constexpr int cannotRunStatus = 127;
    if (process_.error() == QProcess::FailedToStart || exitCode() == cannotRunStatus) {
        return State::NotStarted;
    }
    return process_.exitStatus() == QProcess::NormalExit ? State::Exited : State::Killed;
}

QByteArray ChildProcess::takeErrorOutput() {
    // The two pipes are read apart, so notes written just before a line may still be on their way.
    loop_.processEvents();
    return std::exchange(errors_, {});
}

void ChildProcess::collect() {
    const QByteArray output = process_.readAllStandardOutput();
    if (output.contains('\n')) {
        lookAtClock(); // Now, for a program that ends after its reply cannot be measured later.
    }
    outputSize_ += output.size();
    if (outputSize_ <= outputLimit) {
        output_ += output;
    }
    const QByteArray errors = process_.readAllStandardError();
    errorSize_ += errors.size();
    errors_ = (errors_ + errors).right(errorsKept);
    loop_.quit();
}

void ChildProcess::lookAtClock() {
    if (process_.state() == QProcess::Running) {
        clock_.look();
    }
}

std::optional<QByteArray> ChildProcess::takeLine() {
    while (taken_ < output_.size()) {
        qsizetype end = output_.indexOf('\n', taken_);
        if (end < 0) {
            if (state() != State::Exited) {
                break;
            }
            end = output_.size();
        }
        QByteArray line = output_.sliced(taken_, end - taken_).trimmed();
        taken_ = std::min(end + 1, output_.size());
        if (!line.isEmpty()) {
            return line;
        }
    }
    return std::nullopt;
}

} // namespace quartet::duel
