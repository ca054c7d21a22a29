#include "games/duel/cli/players.h"

#include "common/storage/store.h"
#include "games/duel/ai/opponents.h"
#include "games/duel/arena/limits.h"
#include "games/duel/arena/map_file.h"
#include "games/duel/arena/prepare.h"
#include "games/duel/arena/roster.h"
#include "games/duel/rules/rules.h"

#include <QFileInfo>

namespace quartet::duel {
namespace {

/// The name in the match list and in replays, which should not give away the user's folders.
QString shortName(const QString& command) {
    const QString name = roster::commandPrefix.toString() + roster::withoutFolders(command);
    return name.size() > Participant::longestName ? name.first(Participant::longestName - 1) + u'…'
                                                  : name;
}

Entrant entrantNamed(const QString& word, const cli::Invocation& call, Store& store) {
    if (const auto level = levelFromId(word.toStdString())) {
        return builtInEntrant(*level);
    }
    if (word.startsWith(roster::commandPrefix)) {
        BotProgram program =
            usualProgram(word.sliced(roster::commandPrefix.size()), Protocol::Botzone);
        program.keepsInputOpen = call.flags.isSet("keep-input-open");
        // Its `globaldata` goes with the command as it was typed.
        Entrant entrant =
            outsideEntrant(roster::newBot(shortName(program.command), program), call.folder);
        entrant.program = roster::anchored(program);
        return entrant;
    }
    QStringList known;
    for (const BotLevel level : allLevels) {
        known << QString::fromUtf8(levelId(level));
    }
    for (const OutsideBot& bot : roster::bots(store)) {
        if (bot.name() == word) {
            return outsideEntrant(bot, call.folder);
        }
        known << bot.name();
    }
    // Last, since a registered bot may have such a name.
    for (const Opponent& opponent : ladder()) {
        if (opponent.id == word.toStdString()) {
            return builtInEntrant(opponent.id);
        }
        known << QString::fromUtf8(opponent.id);
    }
    if (QFileInfo(word).isFile()) {
        throw InvalidData(
            QString("there is no player '%1'; to let that file play, write 'botzone:%1'")
                .arg(word)
                .toStdString());
    }
    known.removeDuplicates();
    throw InvalidData(QString("there is no player '%1'; choose %2 or botzone:COMMAND")
                          .arg(word, known.join(", "))
                          .toStdString());
}

Limits limitsIn(const CommandLine& flags) {
    const auto fromId = [](std::string_view id) -> std::optional<Limits> {
        if (id == "botzone") {
            return Limits::Botzone;
        }
        return id == "own" ? std::optional(Limits::Own) : std::nullopt;
    };
    return flags.parsed("limits", "own or botzone", fromId).value_or(Limits::Own);
}

} // namespace

QList<QCommandLineOption> mapOptions() {
    return {
        {"rules", "classic, or arena, which outside bots need and other maps start with.", "R"},
        {"seed", "Play the first two games on map N, the next two on N+1, and so on.", "N"},
        {"maps", "usual (11 by 12), or botzone for that site's ten shapes.", "KIND"},
        {"map", "Play every game on the map in FILE: rows of . and #, or Botzone's JSON.", "FILE"}};
}

QList<QCommandLineOption> playerOptions() {
    return {{"move-ms", "Give every player N milliseconds a turn.", "N"},
            {"memory", "Let every outside bot use so much memory (its own limit, or 1024).", "MIB"},
            {"limits", "Give outside bots their own limits, or botzone's.", "WHOSE"},
            {"keep-input-open", "Do not close the input of a botzone:COMMAND player."}};
}

RuleSet rulesIn(const CommandLine& flags, bool hasOutsideBot) {
    const auto chosen = flags.parsed("rules", "classic or arena",
                                     [](std::string_view id) { return ruleSetFromId(id); });
    if (hasOutsideBot && chosen == RuleSet::Classic) {
        throw UsageError("outside bots know only the arena rules, so --rules classic is refused");
    }
    // Other maps are for those who write bots, and a request can describe only the arena rules.
    const bool hasOtherMaps = flags.isSet("map") || flags.value("maps") == "botzone";
    return chosen.value_or(hasOutsideBot || hasOtherMaps ? RuleSet::Arena : RuleSet::Classic);
}

MapChoice mapsIn(const CommandLine& flags) {
    if (!flags.isSet("map")) {
        const auto named = [](std::string_view id) {
            return id == "usual" || id == "botzone" ? std::optional(MapChoice::fromText(id))
                                                    : std::nullopt;
        };
        return flags.parsed("maps", "usual or botzone", named).value_or(MapChoice());
    }
    if (flags.isSet("maps")) {
        throw UsageError("give --map or --maps, not both");
    }
    try {
        return MapChoice::fixed(readMapFile(flags.value("map")));
    } catch (const InvalidData& error) {
        throw InvalidData(flags.value("map").toStdString() + ": " + error.what());
    }
}

std::optional<std::chrono::milliseconds> moveLimitIn(const CommandLine& flags) {
    const auto limit = flags.number<std::int64_t>("move-ms", 1, roster::longestMoveLimit.count());
    return limit ? std::optional(std::chrono::milliseconds(*limit)) : std::nullopt;
}

std::optional<int> memoryLimitIn(const CommandLine& flags) {
    return flags.number("memory", roster::leastMemoryMib, roster::mostMemoryMib);
}

Entrant entrantIn(const cli::Invocation& call, const QString& word, Store& store) {
    Entrant entrant = withLimits(entrantNamed(word, call, store), limitsIn(call.flags));
    entrant.program.moveLimit = moveLimitIn(call.flags).value_or(entrant.program.moveLimit);
    entrant.program.memoryMib = memoryLimitIn(call.flags).value_or(entrant.program.memoryMib);
    if (const auto reason = prepare(entrant)) {
        throw InvalidData((word + ": " + *reason).toStdString());
    }
    return entrant;
}

QList<Entrant> entrantsIn(const cli::Invocation& call, Store& store) {
    QList<Entrant> entrants;
    for (const QString& word : call.operands) {
        entrants << entrantIn(call, word, store);
    }
    return entrants;
}

} // namespace quartet::duel
