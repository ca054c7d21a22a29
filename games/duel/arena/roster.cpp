#include "games/duel/arena/roster.h"

#include "common/store/store.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QProcess>

#include <algorithm>

namespace quartet::duel::roster {
namespace {

struct BotName {
    Q_DECLARE_TR_FUNCTIONS(BotName)
};

} // namespace

Player newBot(const QString& name, const BotProgram& program) {
    return {{Contender::Kind::OutsideBot, name.simplified().toStdString()}, program};
}

QList<Player> bots(Store& store) {
    QList<Player> players = store.players();
    players.removeIf(
        [](const Player& player) { return player.contender.kind != Contender::Kind::OutsideBot; });
    std::ranges::sort(players, [](const Player& left, const Player& right) {
        return left.name().compare(right.name(), Qt::CaseInsensitive) < 0;
    });
    return players;
}

std::optional<QString> nameRefusal(const Player& bot, const QList<Player>& registered) {
    const QString name = bot.name();
    if (name.isEmpty()) {
        return BotName::tr("The bot needs a name.");
    }
    if (name.size() > Player::longestName) {
        return BotName::tr("A name has at most %1 characters.").arg(Player::longestName);
    }
    if (levelFromId(name.toLower().toStdString())) {
        return BotName::tr("“%1” is the name of a built-in bot.").arg(name);
    }
    if (name.startsWith(commandPrefix, Qt::CaseInsensitive)) {
        return BotName::tr("A name cannot begin with “%1”.").arg(commandPrefix);
    }
    const auto isNamesake = [&](const Player& other) {
        return other.contender.id != bot.contender.id &&
               other.name().compare(name, Qt::CaseInsensitive) == 0;
    };
    if (std::ranges::any_of(registered, isNamesake)) {
        return BotName::tr("There is already a bot called “%1”.").arg(name);
    }
    return std::nullopt;
}

QString joinCommand(const QStringList& words) {
    QStringList quoted;
    for (QString word : words) {
        const bool hasSpace = std::ranges::any_of(word, [](QChar c) { return c.isSpace(); });
        word.replace('"', R"(""")");
        quoted << (hasSpace ? '"' + word + '"' : word);
    }
    return quoted.join(' ');
}

QString anchored(const QString& command) {
    QStringList words = QProcess::splitCommand(command);
    for (qsizetype index = 0; index < words.size(); ++index) {
        const QFileInfo file(words[index]);
        const bool isFoundOnPath =
            index == 0 && !QDir::fromNativeSeparators(words[index]).contains('/');
        if (file.isRelative() && file.isFile() && !isFoundOnPath) {
            words[index] = file.absoluteFilePath();
        }
    }
    return joinCommand(words);
}

} // namespace quartet::duel::roster
