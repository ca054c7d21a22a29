#include "games/duel/arena/botzone_player.h"

#include "common/storage/whole_file.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace quartet::duel {
namespace {

using State = ChildProcess::State;

QJsonValue loadGlobalData(const QString& path) {
    QFile file(path);
    if (path.isEmpty() || !file.open(QIODevice::ReadOnly)) {
        return {};
    }
    const QJsonArray wrapper = QJsonDocument::fromJson(file.readAll()).array();
    return wrapper.isEmpty() ? QJsonValue() : wrapper.first();
}

void saveGlobalData(const QString& path, const QJsonValue& value) {
    if (path.isEmpty() || !QDir().mkpath(QFileInfo(path).path())) {
        return;
    }
    try {
        replaceFile(path, QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact));
    } catch (const InvalidData&) {
        return; // The bot forgets, which is no reason to stop a match.
    }
}

} // namespace

BotzonePlayer::BotzonePlayer(const Entrant& entrant, Side side, std::stop_token stop)
    : OutsidePlayer(entrant, side, std::move(stop)),
      memory_{.globalData = loadGlobalData(entrant.memoryFile)},
      keepsInputOpen_(entrant.program.keepsInputOpen) {}

BotzonePlayer::~BotzonePlayer() {
    if (hasNewGlobalData_) {
        saveGlobalData(entrant().memoryFile, memory_.globalData);
    }
}

Answer BotzonePlayer::playTurn(const Game& game, const std::stop_token& stop) {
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

    // On Botzone a bot must ask after every reply, and then stands still until its next turn.
    const bool isStrict = entrant().hasBotzoneLimits;
    const bool stays = line && ((wasRunning && !isStrict) || asksToKeepRunning(stop));
    if (stays && isStrict) {
        process_->pause();
    }
    if (line) {
        accept(*line, game.turns(), stays && isStrict ? Extras::Dropped : Extras::Kept, answer);
    }
    if (!line || process_->state() == State::Flooding) {
        explainFailure(*process_, limitFor(timeThisTurn()), answer);
    }
    answer.errorOutput = process_->takeErrorOutput();
    expectedTurns_ = game.turns() + 1;
    if (!stays || !process_->isInputOpen()) {
        process_.reset();
    }
    // A bot that wants more requests does not wait for its input to end, whatever was set for it.
    keepsInputOpen_ |= stays;
    return answer;
}

std::optional<QByteArray> BotzonePlayer::ask(const Game& game, Answer& answer,
                                             const std::stop_token& stop) {
    if (process_) {
        answer.request = botzone::newestRequest(game, side());
    } else {
        answer.request = std::exchange(repeated_, {})
                             .value_or(botzone::fullRequest(game, side(), memory_, allowance()));
        process_ = std::make_unique<ChildProcess>(launchOf(entrant()));
    }
    process_->send(answer.request);
    const TurnTime limit = limitFor(timeThisTurn());
    if (!keepsInputOpen_) {
        // Its input is closed only once it seems to wait for that.
        if (auto line =
                mayAskToKeepRunning() ? readReply({limit.processor, slack}, stop) : std::nullopt) {
            return line;
        }
        process_->closeInput();
    }
    return readReply(limit, stop);
}

std::optional<QByteArray> BotzonePlayer::readReply(const TurnTime& limit,
                                                   const std::stop_token& stop) {
    std::optional<QByteArray> line = process_->readLine(limit, stop);
    while (line && *line == botzone::keepRunningLine) {
        line = process_->readLine(limit, stop);
    }
    return line;
}

/// Such a bot may not understand being started again in the middle of a match.
bool BotzonePlayer::mayAskToKeepRunning() const {
    return isFirstTurn() &&
           (entrant().isBuilt() ? entrant().built.mayKeepRunning : entrant().hasBotzoneLimits);
}

/// Botzone doubles it on the first turn, and a source file was written for Botzone.
std::chrono::milliseconds BotzonePlayer::timeThisTurn() const {
    const bool isDoubled = isFirstTurn() && (entrant().hasBotzoneLimits || entrant().isBuilt());
    return entrant().program.moveLimit * (isDoubled ? 2 : 1);
}

std::optional<botzone::Allowance> BotzonePlayer::allowance() const {
    if (!entrant().hasBotzoneLimits) {
        return std::nullopt;
    }
    return botzone::Allowance{timeThisTurn(), entrant().program.memoryMib};
}

void BotzonePlayer::accept(const QByteArray& line, int turnsPlayed, Extras extras, Answer& answer) {
    answer.reply = line.left(replyKept);
    try {
        botzone::Reply reply = botzone::readReply(line);
        if (extras == Extras::Dropped) {
            reply = {reply.move, reply.response};
        }
        answer.move = reply.move;
        answer.debug = reply.debug;
        explainNoDirection(answer);
        memory_.responses[turnsPlayed] = reply.response;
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

/// Also gives a bot that does not ask a moment to finish its notes and files, and to exit.
bool BotzonePlayer::asksToKeepRunning(const std::stop_token& stop) {
    const TurnTime moment = process_->clock().spent().plus(slack);
    while (const std::optional<QByteArray> line = process_->readLine(moment, stop)) {
        if (*line == botzone::keepRunningLine) {
            return true;
        }
    }
    return false;
}

} // namespace quartet::duel
