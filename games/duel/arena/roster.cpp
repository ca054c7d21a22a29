#include "games/duel/arena/roster.h"

#include "common/storage/results.h"
#include "games/duel/ai/opponents.h"
#include "games/duel/arena/launch.h"
#include "games/duel/arena/match_store.h"
#include "games/duel/arena/tournament_store.h"
#include "games/duel/rules/rules.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

#include <algorithm>

namespace quartet::duel::roster {
namespace {

struct Roster {
    Q_DECLARE_TR_FUNCTIONS(quartet::duel::Roster)
};

void put(Database& database, const OutsideBot& bot) {
    const qint64 id = bot.participant.id;
    const QVariantList values{bot.name(),
                              sqlText(bot.program.command.toStdString()),
                              static_cast<qint64>(bot.program.moveLimit.count()),
                              bot.program.keepsInputOpen,
                              bot.program.memoryMib,
                              sqlText(bot.program.folder.toStdString()),
                              sqlText(std::string(protocolId(bot.program.protocol)))};
    if (id == 0) {
        database.run("INSERT INTO duel_bots VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", values);
    } else {
        database.run(
            "UPDATE duel_bots SET (name, command, move_ms, keeps_input_open, memory_mib, folder, "
            "protocol) = (?, ?, ?, ?, ?, ?, ?) WHERE id = ?",
            values + QVariantList{id});
        renameParticipant(database, bot.participant, rules().id);
    }
}

/// A bare word may be a mere word, so it is taken for a file's name but not for a folder's.
QString absoluteIfPath(const QString& word) {
    const QFileInfo file(word);
    const bool looksLikePath =
        QDir::fromNativeSeparators(word).contains('/') || word == "." || word == "..";
    return file.isRelative() && (file.isFile() || (file.isDir() && looksLikePath))
               ? file.absoluteFilePath()
               : word;
}

QString anchoredArgument(const QString& word) {
    const qsizetype valueStart = word.startsWith('-') ? word.indexOf('=') + 1 : 0;
    return word.first(valueStart) + absoluteIfPath(word.sliced(valueStart));
}

} // namespace

GameTables tables() {
    const QStringList bots{R"(CREATE TABLE duel_bots (
                                  id INTEGER PRIMARY KEY AUTOINCREMENT,
                                  name TEXT NOT NULL UNIQUE,
                                  command TEXT NOT NULL,
                                  move_ms INTEGER NOT NULL,
                                  keeps_input_open INTEGER NOT NULL,
                                  memory_mib INTEGER NOT NULL DEFAULT 1024,
                                  folder TEXT NOT NULL DEFAULT '',
                                  protocol TEXT NOT NULL DEFAULT 'botzone'))"};
    return {"duel", {bots + transcriptTables() + tournamentTables()}, {"globaldata"}};
}

OutsideBot newBot(const QString& name, const BotProgram& program) {
    return {{Participant::Kind::OutsideBot, name.simplified().toStdString()}, program};
}

QList<OutsideBot> bots(Store& store) {
    QList<OutsideBot> all = store.read([](Database& database) {
        return database.select("SELECT * FROM duel_bots", {}, [](const QSqlQuery& row) {
            return OutsideBot{
                {Participant::Kind::OutsideBot, textOf(row, "name"), row.value("id").toLongLong()},
                {row.value("command").toString(),
                 std::chrono::milliseconds(row.value("move_ms").toInt()),
                 row.value("keeps_input_open").toBool(), row.value("memory_mib").toInt(),
                 row.value("folder").toString(),
                 protocolFromId(textOf(row, "protocol")).value_or(Protocol::Botzone)}};
        });
    });
    std::ranges::sort(all, [](const OutsideBot& left, const OutsideBot& right) {
        return left.name().compare(right.name(), Qt::CaseInsensitive) < 0;
    });
    return all;
}

QList<Participant> participants(Store& store) {
    QList<Participant> all;
    std::ranges::transform(bots(store), std::back_inserter(all), &OutsideBot::participant);
    return all;
}

std::optional<OutsideBot> find(Store& store, const Participant& bot) {
    for (const OutsideBot& registered : bots(store)) {
        if (registered.participant.isSameAs(bot)) {
            return registered;
        }
    }
    return std::nullopt;
}

QList<Entrant> entrants(Store& store) {
    QList<Entrant> all;
    for (const OutsideBot& bot : bots(store)) {
        all << outsideEntrant(bot, store.folder());
    }
    for (const BotLevel level : allLevels) {
        all << builtInEntrant(level);
    }
    // As on the command line, a registered bot of the same name comes first.
    for (const Opponent& opponent : ladder()) {
        const Entrant entrant = builtInEntrant(opponent.id);
        if (std::ranges::count(all, entrant.name(), &Entrant::name) == 0) {
            all << entrant;
        }
    }
    return all;
}

std::optional<QString> nameRefusal(const OutsideBot& bot, const QList<OutsideBot>& registered) {
    const QString name = bot.name();
    if (name.isEmpty()) {
        return Roster::tr("The bot needs a name.");
    }
    if (name.size() > Participant::longestName) {
        return Roster::tr("A name has at most %1 characters.").arg(Participant::longestName);
    }
    if (levelFromId(name.toLower().toStdString())) {
        return Roster::tr("“%1” is the name of a built-in bot.").arg(name);
    }
    if (name.startsWith(commandPrefix, Qt::CaseInsensitive)) {
        return Roster::tr("A name cannot begin with “%1”.").arg(commandPrefix);
    }
    const auto isNamesake = [&](const OutsideBot& other) {
        return other.participant.id != bot.participant.id &&
               other.name().compare(name, Qt::CaseInsensitive) == 0;
    };
    if (std::ranges::any_of(registered, isNamesake)) {
        return Roster::tr("There is already a bot called “%1”.").arg(name);
    }
    return std::nullopt;
}

QString freeName(const QString& wanted, const QList<OutsideBot>& registered) {
    const QString stem = QString(wanted).replace(':', ' ').simplified();
    QString name = stem.left(Participant::longestName);
    for (int number = 2; nameRefusal(newBot(name, {}), registered); ++number) {
        const QString suffix = QString(" %1").arg(number);
        name = stem.left(Participant::longestName - suffix.size()) + suffix;
    }
    return name.simplified();
}

std::optional<QString> save(Store& store, const OutsideBot& bot) {
    if (auto reason = nameRefusal(bot, bots(store))) {
        return reason;
    }
    const auto write = [&](Database& database) {
        put(database, bot);
        return true;
    };
    if (!store.writeNow(write)) {
        return Roster::tr("The bot could not be saved.");
    }
    return std::nullopt;
}

void remove(Store& store, const Participant& bot) {
    store.write({[bot](Database& database) {
        database.run("DELETE FROM duel_bots WHERE id = ?", {static_cast<qint64>(bot.id)});
    }});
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
    QStringList words = wordsOf(command);
    for (QString& word : words) {
        word = QFileInfo(word).fileName();
    }
    return words.join(' ');
}

BotProgram anchored(BotProgram program) {
    const QString whole = program.command.trimmed();
    const bool isOneFile = QFileInfo(whole).isFile();
    QStringList words = isOneFile ? QStringList{whole} : QProcess::splitCommand(whole);
    if (words.isEmpty()) {
        return program;
    }
    const bool isBare = !QDir::fromNativeSeparators(words.first()).contains('/');
    if (!isBare || (isOneFile && QStandardPaths::findExecutable(whole).isEmpty())) {
        words.first() = absoluteIfPath(words.first());
    }
    std::transform(words.begin() + 1, words.end(), words.begin() + 1, anchoredArgument);
    program.command = joinCommand(words);
    program.folder = folderNamedBy(program.command).isEmpty() ? QDir::currentPath() : QString();
    return program;
}

} // namespace quartet::duel::roster
