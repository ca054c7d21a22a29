#pragma once

#include "games/duel/arena/turn_clock.h"

#include <QEventLoop>
#include <QProcess>

#include <optional>
#include <stop_token>

namespace quartet::duel {

/// A program that is not trusted to end, or to stop printing. It is started without a shell, read
/// line by line, and ended with its children when this object goes. Use it on one thread.
class ChildProcess {
public:
    /// The most that it may print between two requests, on standard output and on standard error.
    static constexpr qsizetype outputLimit = qsizetype{1} << 20;
    static constexpr qsizetype errorLimit = qsizetype{16} << 20;
    /// How much of that standard error is kept: the end, where a crash is explained.
    static constexpr qsizetype errorsKept = qsizetype{16} << 10;

    enum class State { Running, NotStarted, Exited, Killed, Flooding, OutOfMemory };

    explicit ChildProcess(const Launch& launch);
    ~ChildProcess();
    Q_DISABLE_COPY_MOVE(ChildProcess)

    /// Each line after the first starts a new turn.
    void send(const QByteArray& line);
    void closeInput();
    bool isInputOpen() const { return isInputOpen_; }
    /// Lets it stand still until the next line is sent, where the system can.
    void pause();

    /// The next line that is not blank. Nothing once the turn has passed the limit, after a stop,
    /// or if no line can come any more; state() then says why.
    std::optional<QByteArray> readLine(const TurnTime& limit, const std::stop_token& stop);

    State state() const;
    const TurnClock& clock() const { return clock_; }
    /// The exit status, or the signal that killed it.
    int exitCode() const { return process_.exitCode(); }
    /// What it has printed beyond the lines that were read.
    QByteArray unreadOutput() const { return output_.sliced(taken_); }
    QByteArray takeErrorOutput();

private:
    void collect();
    void lookAtClock();
    std::optional<QByteArray> takeLine();

    QEventLoop loop_;
    QProcess process_;
    TurnClock clock_;
    bool hasHadRequest_ = false;
    bool isInputOpen_ = true;
    bool isPaused_ = false;
    QByteArray output_;
    /// How much of output_ has been read as lines.
    qsizetype taken_ = 0;
    QByteArray errors_;
    qsizetype outputSize_ = 0;
    qsizetype errorSize_ = 0;
};

} // namespace quartet::duel
