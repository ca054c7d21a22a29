#include "games/duel/cli/roster_commands.h"

#include "common/cli/output.h"
#include "common/cli/plain_text.h"
#include "common/storage/store.h"
#include "games/duel/arena/launch.h"
#include "games/duel/arena/limits.h"
#include "games/duel/arena/prepare.h"
#include "games/duel/arena/roster.h"
#include "games/duel/arena/starter.h"
#include "games/duel/cli/players.h"

#include <algorithm>

namespace quartet::duel {
namespace {

using cli::Invocation;

/// What is wrong with the data folder, if anything.
std::optional<QString> storeTrouble(Store& store) {
    const std::optional<StoreProblem> problem = store.problem();
    return problem ? std::optional(problem->describe(store.folder())) : std::nullopt;
}

void failOn(const std::optional<QString>& reason) {
    if (reason) {
        throw InvalidData(reason->toStdString());
    }
}

void printBots(const QList<OutsideBot>& bots, cli::OutputFormat format) {
    QList<QVariantList> rows;
    for (const OutsideBot& bot : bots) {
        rows.append({bot.name(), qint64{bot.program.moveLimit.count()}, bot.program.keepsInputOpen,
                     bot.program.command, bot.program.memoryMib, launchOf(bot.program).folder,
                     QString::fromUtf8(protocolId(bot.program.protocol))});
    }
    cli::printRows(
        {"name", "move_ms", "keep_input_open", "command", "memory_mib", "folder", "protocol"}, rows,
        format);
}

QString quotedForShell(QString path) {
#ifdef Q_OS_WIN // Its shell knows only these quotes, which no path there can hold.
    return '"' + path.replace('/', '\\') + '"';
#else
    return '\'' + path.replace('\'', R"('\'')") + '\'';
#endif
}

ExitStatus newBot(const Invocation& call) {
    const QString& language = call.operands[0];
    if (language != "python" && language != "cpp") {
        throw UsageError("'duel new-bot' writes python or cpp, not '" + language + "'");
    }
    const Starter starter = writeStarter(
        language == "python" ? BotLanguage::Python : BotLanguage::Cpp, call.operands[1]);
    if (call.format == cli::OutputFormat::JsonLines) {
        cli::printRows({"file", "build", "command"},
                       {{starter.file, starter.buildCommand, starter.runCommand}}, call.format);
        return ExitStatus::Done;
    }
    const auto say = [](const QString& line) { cli::print(cli::plainText(line) + '\n'); };
    say("Wrote " + starter.file);
    say("Register it:  quartet-cli duel add-bot NAME " + quotedForShell(starter.file));
    return ExitStatus::Done;
}

ExitStatus addBot(const Invocation& call) {
    const auto protocol = call.flags.parsed("protocol", "botzone or kob", protocolFromId);
    const BotProgram place = roster::anchored({call.operands[1]});
    BotProgram program = usualProgram(place.command, protocol);
    program.folder = place.folder;
    program.moveLimit = moveLimitIn(call.flags).value_or(program.moveLimit);
    program.keepsInputOpen = call.flags.isSet("keep-input-open");
    program.memoryMib = memoryLimitIn(call.flags).value_or(program.memoryMib);
    const OutsideBot bot = roster::newBot(call.operands[0], program);
    failOn(refusal(bot.program));
    const auto store = call.openStore();
    failOn(storeTrouble(*store));
    failOn(roster::nameRefusal(bot, roster::bots(*store)));
    Entrant entrant = outsideEntrant(bot, call.folder);
    failOn(prepare(entrant));
    failOn(roster::save(*store, bot));
    failOn(storeTrouble(*store));
    printBots({bot}, call.format);
    if (!protocol && program.protocol == Protocol::KingOfBots) {
        call.flags.complain("the source looks like a King of Bots bot, so its protocol is kob; "
                            "--protocol botzone says otherwise");
    }
    return ExitStatus::Done;
}

ExitStatus listBots(const Invocation& call) {
    const auto store = call.openStore();
    printBots(roster::bots(*store), call.format);
    if (const auto trouble = storeTrouble(*store)) {
        call.flags.complain("warning: " + *trouble);
    }
    return ExitStatus::Done;
}

ExitStatus removeBot(const Invocation& call) {
    const auto store = call.openStore();
    const QList<OutsideBot> bots = roster::bots(*store);
    const auto bot = std::ranges::find(bots, call.operands[0], &OutsideBot::name);
    failOn(storeTrouble(*store));
    if (bot == bots.end()) {
        throw InvalidData("no bot is called '" + call.operands[0].toStdString() + "'");
    }
    roster::remove(*store, bot->participant);
    failOn(storeTrouble(*store));
    return ExitStatus::Done;
}

} // namespace

QList<cli::Command> rosterCommands() {
    return {
        {.name = "duel new-bot",
         .synopsis = "python|cpp FOLDER",
         .operands = {2, 2, "a language, python or cpp, and a folder"},
         .run = newBot},
        {.name = "duel add-bot",
         .synopsis = "NAME FILE|COMMAND [--protocol P] [--move-ms N] [--memory MIB] "
                     "[--keep-input-open]",
         .operands = {2, 2, "a name, and a .cpp, .py or .java file or a command in quotes"},
         .options =
             {{"protocol", "botzone, or kob for King of Bots (told from a Java source).", "P"},
              {"move-ms",
               "Give the bot N milliseconds of processor time a turn (as its site does, or 1000).",
               "N"},
              {"memory", "Let it use so much memory (1024).", "MIB"},
              {"keep-input-open", "Do not close its input after a request."}},
         .run = addBot},
        {.name = "duel list-bots", .synopsis = {}, .run = listBots},
        {.name = "duel remove-bot",
         .synopsis = "NAME",
         .operands = {1, 1, "a bot's name"},
         .run = removeBot}};
}

} // namespace quartet::duel
