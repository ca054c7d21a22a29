#include "games/duel/arena/botzone_player.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSaveFile>

namespace quartet::duel {
namespace {

using State = ChildProcess::State;

/// How much of a reply a transcript shows.
constexpr qsizetype replyKept = qsizetype{16} << 10;

QJsonValue loadGlobalData(const QString& path) {
    QFile file(path);
    if (path.isEmpty() || !file.open(QIODevice::ReadOnly)) {
        return {};
    }
    const QJsonArray wrapper = QJsonDocument::fromJson(file.readAll()).array();
    return wrapper.isEmpty() ? QJsonValue() : wrapper.first();
}

/// In a folder that cannot be written the bot forgets, which is no reason to stop a match.
void saveGlobalData(const QString& path, const QJsonValue& value) {
    QSaveFile file(path);
    if (!path.isEmpty() && QDir().mkpath(QFileInfo(path).path()) &&
        file.open(QIODevice::WriteOnly)) {
        file.write(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact));
        if (file.flush()) {
            file.commit();
        }
    }
}

} // namespace

BotzonePlayer::BotzonePlayer(Entrant entrant, Side side, std::stop_token stop)
    : BotPlayer(std::move(stop)), entrant_(std::move(entrant)), side_(side),
      memory_{.globalData = loadGlobalData(entrant_.memoryFile)} {}

BotzonePlayer::~BotzonePlayer() {
    if (hasNewGlobalData_) {
        saveGlobalData(entrant_.memoryFile, memory_.globalData);
    }
}

Answer BotzonePlayer::answer(const Game& game, const std::stop_token& stop) {
    if (expectedTurns_ != game.turns()) {
        process_.reset();
    }
    Answer answer;
    bool wasRunning = process_ != nullptr;
    std::optional<QByteArray> line = ask(game, answer, stop);
    if (!line && wasRunning && process_->state() == State::Exited && process_->exitCode() == 0) {
        // It chose to exit after its last reply, as any bot may.
        process_.reset();
        wasRunning = false;
        line = ask(game, answer, stop);
    }
    answer.time = process_->clock().shown();

    const bool stays = line && (wasRunning || asksToKeepRunning(stop));
    if (line) {
        accept(*line, answer);
    }
    if (!line || process_->state() == State::Flooding) {
        explainFailure(answer);
    }
    answer.errorOutput = process_->takeErrorOutput();
    expectedTurns_ = game.turns() + 1;
    if (!stays || !entrant_.program.keepsInputOpen) {
        process_.reset();
    }
    // A bot that wants more requests does not wait for its input to end, whatever was set for it.
    entrant_.program.keepsInputOpen |= stays;
    return answer;
}

std::optional<QByteArray> BotzonePlayer::ask(const Game& game, Answer& answer,
                                             const std::stop_token& stop) {
    if (process_) {
        answer.request = botzone::newestRequest(game, side_);
    } else {
        answer.request = botzone::fullRequest(game, side_, memory_);
        process_ = std::make_unique<ChildProcess>(launchOf(entrant_.program));
    }
    process_->send(answer.request);
    if (!entrant_.program.keepsInputOpen) {
        process_->closeInput();
    }
    std::optional<QByteArray> line = process_->readLine(limit(), stop);
    while (line && *line == botzone::keepRunningLine) {
        line = process_->readLine(limit(), stop);
    }
    return line;
}

/// Idleness has a limit only so that a match ends; a cold disk or a short sleep should not reach
/// it.
TurnTime BotzonePlayer::limit() const {
    const std::chrono::milliseconds time = entrant_.program.moveLimit;
    return {.processor = time + slack, .idle = 2 * time + std::chrono::seconds(1)};
}

void BotzonePlayer::accept(const QByteArray& line, Answer& answer) {
    answer.reply = line.left(replyKept);
    try {
        const botzone::Reply reply = botzone::readReply(line);
        answer.move = reply.direction;
        answer.debug = reply.debug;
        memory_.data = reply.memory.data;
        if (!reply.memory.globalData.isNull()) {
            memory_.globalData = reply.memory.globalData;
            hasNewGlobalData_ = true;
        }
    } catch (const InvalidData& error) {
        answer.move = Fault::BadReply;
        answer.complaint = QString::fromUtf8(error.what());
    }
}

void BotzonePlayer::explainFailure(Answer& answer) const {
    const auto forfeit = [&](Fault fault, const QString& complaint) {
        answer.move = fault;
        answer.complaint = complaint;
    };
    if (answer.reply.isEmpty()) {
        answer.reply = process_->unreadOutput().left(replyKept);
    }
    switch (process_->state()) {
    case State::Running:
        forfeit(Fault::TooSlow,
                process_->clock().spent().processor > limit().processor
                    ? tr("No whole line came within %1 ms of processor time.")
                          .arg(limit().processor.count())
                    : tr("No whole line came within %1 ms of waiting.").arg(limit().idle.count()));
        break;
    case State::OutOfMemory:
        forfeit(
            Fault::OutOfMemory,
            tr("The program used more than its %1 MiB of memory.").arg(entrant_.program.memoryMib));
        break;
    case State::NotStarted:
        forfeit(Fault::DidNotStart,
                refusal(entrant_.program).value_or(tr("The program could not be started.")));
        break;
    case State::Exited:
        forfeit(Fault::Crashed,
                tr("The program exited with status %1 before replying.").arg(process_->exitCode()));
        break;
    case State::Killed:
        forfeit(
            Fault::Crashed,
            tr("The program was ended by signal %1 before replying.").arg(process_->exitCode()));
        break;
    case State::Flooding:
        forfeit(Fault::Flooded,
                tr("The program printed more than %1 MB of output or %2 MB of errors in one turn.")
                    .arg(ChildProcess::outputLimit >> 20)
                    .arg(ChildProcess::errorLimit >> 20));
        break;
    }
}

/// Also gives a bot that does not ask a moment to finish its notes and files, and to exit.
bool BotzonePlayer::asksToKeepRunning(const std::stop_token& stop) {
    const TurnTime spent = process_->clock().spent();
    const TurnTime moment{spent.processor + slack, spent.idle + slack};
    while (const std::optional<QByteArray> line = process_->readLine(moment, stop)) {
        if (*line == botzone::keepRunningLine) {
            return true;
        }
    }
    return false;
}

} // namespace quartet::duel
