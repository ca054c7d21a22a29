#include "games/duel/arena/outside_player.h"

#include "games/duel/arena/prepare.h"
#include "games/duel/arena/source.h"

#include <QFileInfo>

#include <csignal>

namespace quartet::duel {
namespace {

/// With the name, which can be looked up, of those that a program's own mistakes raise.
QString signalText(int signal) {
    const QMap<int, QString> names{
        {SIGSEGV, "SIGSEGV"}, {SIGABRT, "SIGABRT"}, {SIGFPE, "SIGFPE"}, {SIGILL, "SIGILL"}};
    return names.contains(signal) ? QString("%1 (%2)").arg(signal).arg(names[signal])
                                  : QString::number(signal);
}

/// The system blames a script itself, as missing or no program, for a fault in its `#!` line.
QString whyNotStarted(const Launch& launch) {
    constexpr qint64 longestFirstLine = 256;
    QFile file(pathOf(launch));
    const bool isOpen = QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly);
    const QByteArray line = isOpen ? file.readLine(longestFirstLine) : QByteArray();
    if (line.startsWith("\xef\xbb\xbf#!") || (line.startsWith("#!") && line.contains('\r'))) {
        return OutsidePlayer::tr("The script cannot start. Save it with Unix line ends, and "
                                 "without a byte order mark.");
    }
    const QString interpreter = QString::fromUtf8(line.mid(2)).simplified().section(' ', 0, 0);
    if (line.startsWith("#!") && !QFileInfo::exists(interpreter)) {
        return OutsidePlayer::tr("The script's first line names “%1”, which was not found.")
            .arg(interpreter);
    }
    return OutsidePlayer::tr("The program could not be started.");
}

} // namespace

/// Whoever starts a match should have refused these cases before, when no result was at stake.
Answer OutsidePlayer::answer(const Game& game, const std::stop_token& stop) {
    std::optional<QString> problem = shapeRefusal(entrant_, game.map().size);
    if (!problem && !entrant_.isBuilt() && sourceNamedBy(entrant_.program.command)) {
        problem = duel::prepare(entrant_, stop);
    }
    return problem ? Answer{.move = Fault::DidNotStart, .complaint = *problem}
                   : playTurn(game, stop);
}

/// Idleness has a limit only so that a match ends; a cold disk or a short sleep should not reach
/// it.
TurnTime OutsidePlayer::limitFor(std::chrono::milliseconds time) {
    return {.processor = time + slack, .idle = 2 * time + std::chrono::seconds(1)};
}

void OutsidePlayer::explainNoDirection(Answer& answer) {
    if (answer.move == Move(Fault::HitWall)) {
        answer.complaint = tr("A direction that is not from 0 to 3 counts as hitting a wall.");
    }
}

void OutsidePlayer::explainFailure(const ChildProcess& process, const TurnTime& limit,
                                   Answer& answer) const {
    using State = ChildProcess::State;
    const auto forfeit = [&](Fault fault, const QString& complaint) {
        answer.move = fault;
        answer.complaint = complaint;
    };
    if (answer.reply.isEmpty()) {
        answer.reply = process.unreadOutput().left(replyKept);
    }
    switch (process.state()) {
    case State::Running:
        forfeit(
            Fault::TooSlow,
            process.clock().spent().processor > limit.processor
                ? tr("No whole line came within %1 ms of processor time and %2 ms of slack.")
                      .arg((limit.processor - slack).count())
                      .arg(slack.count())
                : tr("No whole line came within %1 ms of waiting. Does the bot flush its reply, "
                     "or does it wait for more input?")
                      .arg(limit.idle.count()));
        break;
    case State::OutOfMemory:
        forfeit(
            Fault::OutOfMemory,
            tr("The program used more than its %1 MiB of memory.").arg(entrant_.program.memoryMib));
        break;
    case State::NotStarted:
        forfeit(Fault::DidNotStart,
                refusal(entrant_.program).value_or(whyNotStarted(launchOf(entrant_))));
        break;
    case State::Exited:
        forfeit(Fault::Crashed,
                tr("The program exited with status %1 before replying.").arg(process.exitCode()));
        break;
    case State::Killed:
        // Windows has no signals, but statuses such as 0xc0000005, which Qt gives as negative.
        forfeit(Fault::Crashed,
                process.exitCode() < 0
                    ? tr("The program exited with status %1 before replying.")
                          .arg("0x" + QString::number(static_cast<quint32>(process.exitCode()), 16))
                    : tr("The program was ended by signal %1 before replying.")
                          .arg(signalText(process.exitCode())));
        break;
    case State::Flooding:
        forfeit(Fault::Flooded,
                tr("The program printed more than %1 MB of output or %2 MB of errors in one turn.")
                    .arg(ChildProcess::outputLimit >> 20)
                    .arg(ChildProcess::errorLimit >> 20));
        break;
    }
}

} // namespace quartet::duel
