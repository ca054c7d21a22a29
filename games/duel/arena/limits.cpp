#include "games/duel/arena/limits.h"

#include "games/duel/arena/java_outline.h"
#include "games/duel/arena/launch.h"
#include "games/duel/arena/source.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace quartet::duel {
namespace {

using namespace std::chrono_literals;

constexpr auto kingOfBotsTime = 2s;
constexpr int botzoneMemoryMib = 256;

/// The language is told by an interpreter or by a file's suffix.
std::chrono::seconds botzoneTime(const QString& command) {
    const auto naming = [](const QString& programs, const QString& suffixes) {
        return QRegularExpression(
            QString(R"(^(%1)[\d.]*(\.exe)?$|\.(%2)$)").arg(programs, suffixes),
            QRegularExpression::CaseInsensitiveOption);
    };
    static const std::array slowLanguages{
        std::pair{naming("pythonw?|pypy|mono|dotnet", "py|cs"), 6s},
        std::pair{naming("javaw?", "java|jar"), 3s}, std::pair{naming("node|deno|bun", "js"), 2s}};
    for (const QString& word : wordsOf(command)) {
        for (const auto& [names, time] : slowLanguages) {
            if (QFileInfo(word).fileName().contains(names)) {
                return time;
            }
        }
    }
    return 1s;
}

Protocol likelyProtocol(const QString& command) {
    const std::optional<Source> source = sourceNamedBy(command);
    try {
        return source && source->language == Source::Language::Java
                   ? outlineOf(readSource(source->file)).likelyProtocol
                   : Protocol::Botzone;
    } catch (const InvalidData&) {
        return Protocol::Botzone; // The build will say what is wrong with the file.
    }
}

} // namespace

Entrant withLimits(Entrant entrant, Limits limits) {
    if (limits == Limits::Botzone && entrant.isOutside()) {
        BotProgram& program = entrant.program;
        // No request tells a King of Bots bot that it has less time than it was written for.
        program.moveLimit =
            program.protocol == Protocol::Botzone ? botzoneTime(program.command) : kingOfBotsTime;
        program.memoryMib = botzoneMemoryMib;
        entrant.hasBotzoneLimits = true;
    }
    return entrant;
}

BotProgram usualProgram(const QString& command, std::optional<Protocol> protocol) {
    BotProgram program{.command = command,
                       .protocol = protocol ? *protocol : likelyProtocol(command)};
    if (program.protocol == Protocol::KingOfBots) {
        program.moveLimit = kingOfBotsTime;
    } else if (wordsOf(command).size() == 1 && languageOf(wordsOf(command).first())) {
        program.moveLimit = botzoneTime(command);
    }
    return program;
}

} // namespace quartet::duel
