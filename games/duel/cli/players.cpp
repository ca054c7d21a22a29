#include "games/duel/cli/players.h"

#include "common/storage/store.h"
#include "games/duel/arena/roster.h"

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
        const BotProgram program{.command = word.sliced(roster::commandPrefix.size()),
                                 .keepsInputOpen = call.flags.isSet("keep-input-open")};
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
    throw InvalidData(QString("there is no player '%1'; choose %2 or botzone:COMMAND")
                          .arg(word, known.join(", "))
                          .toStdString());
}

} // namespace

std::optional<std::chrono::milliseconds> moveLimitIn(const CommandLine& flags) {
    const auto limit = flags.number<std::int64_t>("move-ms", 1, roster::longestMoveLimit.count());
    return limit ? std::optional(std::chrono::milliseconds(*limit)) : std::nullopt;
}

std::optional<int> memoryLimitIn(const CommandLine& flags) {
    return flags.number("memory", roster::leastMemoryMib, roster::mostMemoryMib);
}

QList<Entrant> entrantsIn(const cli::Invocation& call, Store& store) {
    const auto moveLimit = moveLimitIn(call.flags);
    const auto memoryLimit = memoryLimitIn(call.flags);
    QList<Entrant> entrants;
    for (const QString& word : call.operands) {
        Entrant entrant = entrantNamed(word, call, store);
        entrant.program.moveLimit = moveLimit.value_or(entrant.program.moveLimit);
        entrant.program.memoryMib = memoryLimit.value_or(entrant.program.memoryMib);
        if (const auto reason = entrant.isOutside() ? refusal(entrant.program) : std::nullopt) {
            throw InvalidData((word + ": " + *reason).toStdString());
        }
        entrants << entrant;
    }
    return entrants;
}

} // namespace quartet::duel
