#include "games/duel/arena/roster.h"

#include "common/storage/store.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QProcess>

#include <algorithm>

namespace quartet::duel::roster {
namespace {

struct Roster {
    Q_DECLARE_TR_FUNCTIONS(quartet::duel::Roster)
};

} // namespace

Player newBot(const QString& name, const BotProgram& program) {
    return {{Participant::Kind::OutsideBot, name.simplified().toStdString()}, program};
}

QList<Player> bots(Store& store) {
    QList<Player> players = store.players();
    players.removeIf([](const Player& player) {
        return player.participant.kind != Participant::Kind::OutsideBot;
    });
    std::ranges::sort(players, [](const Player& left, const Player& right) {
        return left.name().compare(right.name(), Qt::CaseInsensitive) < 0;
    });
    return players;
}

QList<Entrant> entrants(Store& store) {
    QList<Entrant> all;
    for (const Player& bot : bots(store)) {
        all << outsideEntrant(bot, store.folder());
    }
    for (const BotLevel level : allLevels) {
        all << builtInEntrant(level);
    }
    return all;
}

std::optional<QString> nameRefusal(const Player& bot, const QList<Player>& registered) {
    const QString name = bot.name();
    if (name.isEmpty()) {
        return Roster::tr("The bot needs a name.");
    }
    if (name.size() > Player::longestName) {
        return Roster::tr("A name has at most %1 characters.").arg(Player::longestName);
    }
    if (levelFromId(name.toLower().toStdString())) {
        return Roster::tr("“%1” is the name of a built-in bot.").arg(name);
    }
    if (name.startsWith(commandPrefix, Qt::CaseInsensitive)) {
        return Roster::tr("A name cannot begin with “%1”.").arg(commandPrefix);
    }
    const auto isNamesake = [&](const Player& other) {
        return other.participant.id != bot.participant.id &&
               other.name().compare(name, Qt::CaseInsensitive) == 0;
    };
    if (std::ranges::any_of(registered, isNamesake)) {
        return Roster::tr("There is already a bot called “%1”.").arg(name);
    }
    return std::nullopt;
}

std::optional<QString> save(Store& store, const Player& bot) {
    if (auto reason = nameRefusal(bot, bots(store))) {
        return reason;
    }
    if (!store.savePlayer(bot)) {
        return Roster::tr("The bot could not be saved.");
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

QString withoutFolders(const QString& command) {
    QStringList words = QProcess::splitCommand(command);
    for (QString& word : words) {
        word = QFileInfo(word).fileName();
    }
    return words.join(' ');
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
