#pragma once

#include "common/storage/store.h"
#include "games/duel/arena/entrant.h"

/// The outside bots that the user has registered.
namespace quartet::duel::roster {

/// On the command line, marks a player that is a command and not a name.
inline constexpr QStringView commandPrefix = u"botzone:";

inline constexpr std::chrono::milliseconds longestMoveLimit{60'000};
inline constexpr int leastMemoryMib = 16;
inline constexpr int mostMemoryMib = 1 << 20;

GameTables tables();

OutsideBot newBot(const QString& name, const BotProgram& program);

/// In the order of their names.
QList<OutsideBot> bots(Store& store);

QList<Participant> participants(Store& store);
std::optional<OutsideBot> find(Store& store, const Participant& bot);
/// The registered bots, and then the built-in levels and the opponents of the ladder.
QList<Entrant> entrants(Store& store);

/// Why the bot cannot have its name among these, in the user's language; nothing if it can.
std::optional<QString> nameRefusal(const OutsideBot& bot, const QList<OutsideBot>& registered);

/// The wanted name, shortened and numbered as far as it takes for a new bot to have it.
QString freeName(const QString& wanted, const QList<OutsideBot>& registered);

/// Adds or changes the bot. Returns why it could not, in the user's language.
std::optional<QString> save(Store& store, const OutsideBot& bot);

/// Its matches stay.
void remove(Store& store, const Participant& bot);

/// The reverse of QProcess::splitCommand.
QString joinCommand(const QStringList& words);

/// The command with only the last part of each path: short enough for a list.
QString withoutFolders(const QString& command);

/// The program as it is meant in the present folder, made to work from any: the paths in its
/// command are absolute, and if they do not tell its folder, that is the present one.
BotProgram anchored(BotProgram program);

} // namespace quartet::duel::roster
