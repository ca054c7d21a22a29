#include "games/duel/arena/tournament_plan.h"

#include "common/core/invalid_data.h"
#include "common/core/parse_number.h"
#include "games/duel/arena/limits.h"
#include "games/duel/arena/prepare.h"
#include "games/duel/rules/rules.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace quartet::duel {
namespace {

std::string textOf(const QJsonValue& value) {
    return value.toString().toStdString();
}

/// A command that is not registered is known nowhere else, so all of it is written.
QJsonObject writePlayer(const Entrant& entrant, const QString& name) {
    const BotProgram& program = entrant.program;
    QJsonObject player{{"name", name}, {"move_ms", static_cast<qint64>(program.moveLimit.count())}};
    if (!entrant.isOutside()) {
        return player;
    }
    player["memory_mib"] = program.memoryMib;
    player["botzone_limits"] = entrant.hasBotzoneLimits;
    player["fingerprint"] = fingerprintOf(program);
    player["bot"] = static_cast<qint64>(entrant.participant.id);
    if (entrant.participant.id == 0) {
        player["short_name"] = entrant.name();
        player["command"] = program.command;
        player["folder"] = program.folder;
        player["protocol"] = QString::fromUtf8(protocolId(program.protocol));
        player["keeps_input_open"] = program.keepsInputOpen;
        player["globaldata"] = QFileInfo(entrant.memoryFile).fileName();
    }
    return player;
}

Entrant readCommand(const QJsonObject& player, const DataFolder& folder) {
    const BotProgram program{
        .command = player["command"].toString(),
        .keepsInputOpen = player["keeps_input_open"].toBool(),
        .folder = player["folder"].toString(),
        .protocol = protocolFromId(textOf(player["protocol"])).value_or(Protocol::Botzone)};
    Entrant entrant = outsideEntrant(
        {{Participant::Kind::OutsideBot, textOf(player["short_name"])}, program}, folder);
    entrant.memoryFile = QFileInfo(entrant.memoryFile)
                             .dir()
                             .filePath(QFileInfo(player["globaldata"].toString()).fileName());
    return entrant;
}

void addPlayer(KeptTournament& tournament, const QJsonObject& player,
               const QList<OutsideBot>& registered, const DataFolder& folder) {
    QString name = player["name"].toString();
    const qint64 id = player["bot"].toInteger();
    const auto bot =
        std::ranges::find(registered, id, [](const OutsideBot& any) { return any.participant.id; });
    Entrant entrant;
    if (!player.contains("bot")) {
        entrant = builtInEntrant(name.toStdString());
    } else if (id == 0) {
        entrant = readCommand(player, folder);
    } else if (bot != registered.end()) {
        entrant = outsideEntrant(*bot, folder);
        name = bot->name();
    } else {
        entrant.participant = {Participant::Kind::OutsideBot, name.toStdString(), id};
        tournament.goneBots << name;
    }
    entrant =
        withLimits(entrant, player["botzone_limits"].toBool() ? Limits::Botzone : Limits::Own);
    entrant.program.moveLimit = std::chrono::milliseconds(player["move_ms"].toInt());
    entrant.program.memoryMib = player["memory_mib"].toInt(entrant.program.memoryMib);
    tournament.plan.entrants << entrant;
    tournament.names << name;
    tournament.fingerprints << player["fingerprint"].toString();
}

} // namespace

QString writePlan(const Tournament& plan, const QStringList& names) {
    QJsonArray players;
    for (const Entrant& entrant : plan.entrants) {
        players << writePlayer(entrant, names.at(players.size()));
    }
    const QJsonObject object{{"players", players},
                             {"rules", QString::fromUtf8(ruleSetId(plan.rules))},
                             {"maps", QString::fromStdString(plan.maps.toText())},
                             {"seed", QString::number(plan.seed)},
                             {"games_per_pair", plan.gamesPerPair},
                             {"gauntlet", plan.isGauntlet},
                             {"jobs", plan.jobs}};
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

std::optional<KeptTournament> readPlan(const QString& text, const QList<OutsideBot>& registered,
                                       const DataFolder& folder) {
    const QJsonObject object = QJsonDocument::fromJson(text.toUtf8()).object();
    const QJsonArray players = object["players"].toArray();
    const auto rules = ruleSetFromId(textOf(object["rules"]));
    const auto seed = parseNumber<std::uint64_t>(textOf(object["seed"]));
    const int gamesPerPair = object["games_per_pair"].toInt();
    if (!rules || !seed || gamesPerPair < 1 || players.size() < 2) {
        return std::nullopt;
    }
    KeptTournament tournament{
        .plan = {.entrants = {},
                 .rules = *rules,
                 .gamesPerPair = gamesPerPair,
                 .seed = *seed,
                 .jobs = std::clamp(object["jobs"].toInt(), 1, Tournament::mostJobs),
                 .isGauntlet = object["gauntlet"].toBool()}};
    try {
        tournament.plan.maps = MapChoice::fromText(textOf(object["maps"]));
    } catch (const InvalidData&) {
        return std::nullopt;
    }
    for (const auto& player : players) {
        addPlayer(tournament, player.toObject(), registered, folder);
    }
    return tournament;
}

} // namespace quartet::duel
