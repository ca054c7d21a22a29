#include "games/duel/arena/past_turn.h"

#include "games/duel/ai/review.h"
#include "games/duel/arena/botzone_player.h"
#include "games/duel/arena/king_of_bots.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace quartet::duel {
namespace {

struct RequestRefusal {
    Q_DECLARE_TR_FUNCTIONS(quartet::duel::RequestRefusal)
};

/// About half a second.
constexpr std::int64_t nodesForExpert = 1'000'000;

QJsonObject objectIn(const QString& text) {
    return QJsonDocument::fromJson(text.toUtf8()).object();
}

} // namespace

PastTurn::PastTurn(const Game& match, Transcript transcript, int turn, Side side)
    : before_(positionAfter(match, turn - 1)), transcript_(std::move(transcript)), side_(side) {}

std::optional<QString> PastTurn::refusal(Protocol protocol) const {
    if (before_.rules() != RuleSet::Arena) {
        return RequestRefusal::tr("This match has the classic rules. A request stands for the "
                                  "arena rules, under which the snakes grow differently.");
    }
    if (protocol == Protocol::KingOfBots && before_.map().size != Map::usualSize) {
        return RequestRefusal::tr(
            "The King of Bots protocol knows only the board of 11 rows and 12 columns.");
    }
    return std::nullopt;
}

QByteArray PastTurn::request(Protocol protocol) const {
    if (protocol == Protocol::KingOfBots) {
        return kingOfBots::request(before_, side_);
    }
    botzone::Memory memory;
    for (int turn = 1; turn <= before_.turns(); ++turn) {
        const TurnNotes* notes = transcript_.find(side_, turn);
        if (notes != nullptr && !notes->response.isEmpty()) {
            memory.responses[turn - 1] = objectIn(notes->response);
        }
    }
    const QJsonObject moves = objectIn(botzone::fullRequest(before_, side_, memory));
    const TurnNotes* notes = transcript_.find(side_, before_.turns() + 1);
    QJsonObject request = notes != nullptr ? objectIn(notes->extras) : QJsonObject();
    request.insert("requests", moves["requests"]);
    request.insert("responses", moves["responses"]);
    return QJsonDocument(request).toJson(QJsonDocument::Compact);
}

Answer PastTurn::ask(Entrant bot, bool hasPlayedIt, const std::stop_token& stop) const {
    // The bot reads and writes a copy of its memory.
    const QTemporaryDir scratch;
    const QString copy = scratch.filePath("globaldata.json");
    QFile::copy(bot.memoryFile, copy);
    bot.memoryFile = copy;
    const std::shared_ptr<BotPlayer> player = makeBotPlayer(bot, side_, 1, stop);
    if (auto* host = dynamic_cast<BotzonePlayer*>(player.get()); host != nullptr && hasPlayedIt) {
        host->repeatRequest(request(Protocol::Botzone));
    }
    player->act(before_);
    return player->lastAnswer();
}

Direction PastTurn::expertsMove(const std::stop_token& stop) const {
    return makeBot(BotLevel::Expert, 1)
        ->choose(before_, side_, {.nodes = nodesForExpert, .stop = stop});
}

} // namespace quartet::duel
