#include "games/duel/arena/entrant.h"

#include "games/duel/arena/launch.h"
#include "games/duel/arena/tools.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

namespace quartet::duel {
namespace {

struct Refusal {
    Q_DECLARE_TR_FUNCTIONS(quartet::duel::Refusal)
};

} // namespace

std::optional<Protocol> protocolFromId(std::string_view id) {
    for (const Protocol protocol : {Protocol::Botzone, Protocol::KingOfBots}) {
        if (protocolId(protocol) == id) {
            return protocol;
        }
    }
    return std::nullopt;
}

Entrant builtInEntrant(BotLevel level, std::chrono::milliseconds moveLimit) {
    return builtInEntrant(levelId(level), moveLimit);
}

Entrant builtInEntrant(std::string_view id, std::chrono::milliseconds moveLimit) {
    return {{Participant::Kind::BuiltInBot, std::string(id)}, {.moveLimit = moveLimit}};
}

Entrant outsideEntrant(const OutsideBot& bot, const DataFolder& folder) {
    // The memory goes with the command, which a bot that is not registered has too.
    const QByteArray key =
        QCryptographicHash::hash(bot.program.command.toUtf8(), QCryptographicHash::Sha256);
    return {bot.participant, bot.program,
            folder.path + "/globaldata/" + QString::fromLatin1(key.left(8).toHex()) + ".json",
            folder.path + "/builds"};
}

std::optional<QString> refusal(const BotProgram& program) {
    const Launch launch = launchOf(program);
    const QString& name = launch.program;
    if (name.isEmpty()) {
        return Refusal::tr("The command is empty.");
    }
    if (const std::optional<Source> source = sourceNamedBy(program.command)) {
        return QFileInfo(source->file).isFile()
                   ? tools::lackOf(source->language)
                   : Refusal::tr("The source file “%1” was not found.").arg(name);
    }
    if (!launch.folder.isEmpty() && !QFileInfo(launch.folder).isDir()) {
        return Refusal::tr("The bot's folder “%1” was not found.").arg(launch.folder);
    }
    if (!QDir::fromNativeSeparators(name).contains('/')) {
        if (QStandardPaths::findExecutable(name).isEmpty()) {
            return Refusal::tr("The program “%1” was not found on the PATH.").arg(name);
        }
        return std::nullopt;
    }
    const QFileInfo file(name);
    if (!file.exists()) {
        return Refusal::tr("The program “%1” was not found.").arg(name);
    }
    if (file.isDir()) {
        return Refusal::tr("“%1” is a folder, not a program.").arg(name);
    }
    if (!file.isExecutable()) {
        return Refusal::tr("“%1” is not executable. For a script, put its interpreter first.")
            .arg(name);
    }
    return std::nullopt;
}

std::optional<QString> shapeRefusal(const Entrant& entrant, GridSize size) {
    if (entrant.program.protocol != Protocol::KingOfBots || size == Map::usualSize) {
        return std::nullopt;
    }
    return Refusal::tr("“%1” speaks the King of Bots protocol, which knows only the board of 11 "
                       "rows and 12 columns.")
        .arg(entrant.name());
}

} // namespace quartet::duel
