#include "app/cli/record_commands.h"

#include "common/core/session.h"
#include "common/storage/results.h"
#include "games/catalogue.h"
#include "games/cli_catalogue.h"

namespace quartet::cli {
namespace {

[[noreturn]] void reject(const QString& path, const QString& cause) {
    throw InvalidData((path + ": " + cause).toStdString());
}

void printSummary(const Replay& replay, std::string_view result, OutputFormat format) {
    printRows({"game", "result", "score"},
              {{QString::fromStdString(replay.setup.category.game), QString::fromUtf8(result),
                replay.result().score}},
              format);
}

std::string modeNameOf(const Category& category, const std::vector<GameRules>& games) {
    const auto game = std::ranges::find(games, category.game, &GameRules::id);
    return game == games.end() ? category.mode : game->fullModeName(category);
}

QVariant namesOf(const QList<Participant>& participants, OutputFormat format) {
    QStringList names;
    for (const Participant& participant : participants) {
        names << (participant.name.empty() ? "Guest" : QString::fromStdString(participant.name));
    }
    return format == OutputFormat::Table ? QVariant(names.join(", ")) : QVariant(names);
}

ExitStatus listScores(const Invocation& call) {
    std::optional<std::string> game;
    if (call.flags.isSet("game")) {
        game = rulesOf(call.flags.value("game").toStdString()).id;
    }
    const bool withAssisted = call.flags.isSet("assisted");
    const auto store = call.openStore();
    const std::vector<GameRules> games = allRules();
    QList<QVariantList> rows;
    const QList<Score> scores = Results(*store).all(game);
    const QHash<qint64, QList<Participant>> participants = Results(*store).participants();
    for (const Score& score : scores) {
        const Category& category = score.category;
        if (withAssisted || !score.result.assisted) {
            rows.append({score.id, QString::fromStdString(category.game),
                         QString::fromStdString(modeNameOf(category, games)),
                         QString::fromUtf8(difficultyId(category.difficulty)),
                         QString::fromStdString(category.board),
                         score.profile.isEmpty() ? "Guest" : score.profile, score.result.score,
                         score.result.assisted,
                         namesOf(participants.value(score.id), call.format)});
        }
    }
    checkReadable(*store);
    printRows(
        {"id", "game", "mode", "difficulty", "board", "profile", "score", "assisted", "players"},
        rows, call.format);
    return ExitStatus::Done;
}

ExitStatus exportReplay(const Invocation& call) {
    const auto id = parseNumber<qint64>(call.operands[0].toStdString());
    if (!id) {
        throw UsageError("'" + call.operands[0] + "' is no id; 'scores list' shows them");
    }
    const auto store = call.openStore();
    const std::optional<Replay> replay = Results(*store).replayOf(*id);
    checkReadable(*store);
    if (!replay) {
        throw InvalidData("no score has the id " + std::to_string(*id));
    }
    try {
        writeReplayFile(call.operands[1], *replay);
    } catch (const InvalidData& error) {
        reject(call.operands[1], error.what());
    }
    printSummary(*replay, outcomeId(replay->result().outcome), call.format);
    return ExitStatus::Done;
}

ExitStatus verifyReplay(const Invocation& call) {
    const QString& path = call.operands[0];
    try {
        const Replay replay = replayInFile(path, call.schema.upgradeReplay);
        if (!verify(rulesOf(replay.setup.category.game), replay)) {
            printSummary(replay, "mismatch", call.format);
            call.flags.complain(path + ": the inputs do not lead to the recorded result");
            return ExitStatus::AnswerIsNo;
        }
        printSummary(replay, outcomeId(replay.result().outcome), call.format);
        return ExitStatus::Done;
    } catch (const InvalidData& error) {
        reject(path, error.what());
    }
}

} // namespace

QList<Command> recordCommands() {
    return {
        {.name = "scores list",
         .synopsis = "[--game G] [--assisted]",
         .options = {{"game", "List only the scores of game G.", "G"},
                     {"assisted", "Also list games in which the autopilot or the solver helped."}},
         .run = listScores},
        {.name = "replay export",
         .synopsis = "ID FILE",
         .operands = {2, 2, "a score's id and a file"},
         .run = exportReplay},
        {.name = "replay verify",
         .synopsis = "FILE",
         .operands = {1, 1, "one file"},
         .run = verifyReplay}};
}

} // namespace quartet::cli
