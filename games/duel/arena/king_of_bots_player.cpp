#include "games/duel/arena/king_of_bots_player.h"

#include "games/duel/arena/king_of_bots.h"
#include "games/duel/arena/source.h"

namespace quartet::duel {

KingOfBotsPlayer::KingOfBotsPlayer(Entrant entrant, Side side, std::stop_token stop)
    : OutsidePlayer(std::move(entrant), side, std::move(stop)) {}

Answer KingOfBotsPlayer::playTurn(const Game& game, const std::stop_token& stop) {
    Answer answer{.move = Fault::DidNotStart, .request = kingOfBots::request(game, side())};
    if (!writeInput(answer.request)) {
        answer.complaint = tr("input.txt cannot be written in a temporary folder.");
        return answer;
    }
    Launch launch = launchOf(entrant());
    if (const QFileInfo data(QDir(launch.folder).filePath("data")); data.isDir()) {
        QFile::link(data.absoluteFilePath(), folder_.filePath("data"));
    }
    launch.folder = folder_.path();
    ChildProcess process(launch);
    process.send(answer.request);
    process.closeInput();
    const std::optional<QByteArray> line = process.readLine(limit(), stop);
    answer.time = process.clock().shown();
    if (line) {
        answer.reply = line->left(replyKept);
        answer.move = kingOfBots::readReply(*line).value_or(Fault::BadReply);
        explainNoDirection(answer);
        // A moment to finish its notes and files, and to exit.
        const TurnTime moment = process.clock().spent().plus(slack);
        while (process.readLine(moment, stop)) {
        }
    }
    if (!line || process.state() == ChildProcess::State::Flooding) {
        explainFailure(process, limit(), answer);
    } else if (answer.move == Move(Fault::BadReply)) {
        answer.complaint = tr("The first line printed is not a digit from 0 to 3. Print notes on "
                              "standard error, not standard output.");
    }
    answer.errorOutput = process.takeErrorOutput();
    return answer;
}

bool KingOfBotsPlayer::writeInput(const QByteArray& request) const {
    if (!folder_.isValid()) {
        return false;
    }
    QFile file(folder_.filePath("input.txt"));
    return file.open(QIODevice::WriteOnly) && file.write(request) == request.size() && file.flush();
}

/// The course's server calls a Java bot in a JVM that is running already, and counts only the
/// thread that it calls. Here the JVM's start and its compiler's threads count too.
TurnTime KingOfBotsPlayer::limit() const {
    constexpr std::chrono::seconds forTheJvm{1};
    const std::optional<Source> source = sourceNamedBy(entrant().program.command);
    const TurnTime usual = limitFor(entrant().program.moveLimit);
    return source && source->language == Source::Language::Java ? usual.plus(forTheJvm) : usual;
}

} // namespace quartet::duel
