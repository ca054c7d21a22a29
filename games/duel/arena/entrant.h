#pragma once

#include "common/core/participant.h"
#include "common/storage/data_folder.h"
#include "games/duel/ai/bot.h"

namespace quartet::duel {

enum class Protocol { Botzone, KingOfBots };

/// The name in the database and on the command line.
constexpr std::string_view protocolId(Protocol protocol) {
    return protocol == Protocol::Botzone ? "botzone" : "kob";
}
std::optional<Protocol> protocolFromId(std::string_view id);

/// How to run an outside bot.
struct BotProgram {
    /// Split into words, and started without a shell. The path of a source file stands for the
    /// program that is built from it.
    QString command{};
    /// Of processor time, in all its processes and threads.
    std::chrono::milliseconds moveLimit{1000};
    /// Most bots read to the end of their input, so it is closed after each request unless set.
    bool keepsInputOpen = false;
    /// For all its processes together.
    int memoryMib = 1024;
    /// Where it runs if the command does not tell, as `python3 -m bot` does not.
    QString folder{};
    Protocol protocol = Protocol::Botzone;

    bool operator==(const BotProgram&) const = default;
};

/// A program under a name. Its participant has an id once it is registered.
struct OutsideBot {
    Participant participant{Participant::Kind::OutsideBot};
    BotProgram program{};

    QString name() const { return QString::fromStdString(participant.name); }
};

/// What a source file has been built into.
struct BuiltProgram {
    /// The program and its arguments.
    QStringList words{};
    /// Whether the source knows the line with which a bot asks to stay alive.
    bool mayKeepRunning = false;
};

/// A bot, with all that it takes to let it play.
struct Entrant {
    /// A built-in bot's name is its level, or its id on the ladder.
    Participant participant;
    /// Its moveLimit is the time a turn for either kind of bot.
    BotProgram program{};
    /// Where an outside bot's `globaldata` stays between matches. Without one it is forgotten.
    QString memoryFile{};
    /// Where the programs that are built from source files are kept.
    QString buildFolder{};
    /// Set by withLimits().
    bool hasBotzoneLimits = false;
    /// Set by prepare(), for a source file.
    BuiltProgram built{};

    bool isBuilt() const { return !built.words.isEmpty(); }
    bool isOutside() const { return participant.kind == Participant::Kind::OutsideBot; }
    QString name() const { return QString::fromStdString(participant.name); }
};

/// A built-in bot's time a turn against other bots, unless another is asked for.
inline constexpr std::chrono::milliseconds builtInMoveLimit{100};

Entrant builtInEntrant(BotLevel level, std::chrono::milliseconds moveLimit = builtInMoveLimit);
/// For a level or an opponent of the ladder.
Entrant builtInEntrant(std::string_view id, std::chrono::milliseconds moveLimit = builtInMoveLimit);
Entrant outsideEntrant(const OutsideBot& bot, const DataFolder& folder);

/// Why the program cannot be started, in the user's language; nothing if it can.
std::optional<QString> refusal(const BotProgram& program);
/// Why the bot cannot play on a board of this size, in the user's language; nothing if it can.
std::optional<QString> shapeRefusal(const Entrant& entrant, GridSize size);

} // namespace quartet::duel
