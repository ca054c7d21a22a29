#include "games/duel/arena/starter.h"

#include "games/duel/arena/child_process.h"
#include "games/duel/arena/roster.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace quartet::duel {
namespace {

struct StarterBot {
    Q_DECLARE_TR_FUNCTIONS(quartet::duel::StarterBot)
};

/// The first that is installed; failing that the first, for a complaint to name.
QString installedOneOf(const QStringList& programs) {
    for (const QString& program : programs) {
        if (!QStandardPaths::findExecutable(program).isEmpty()) {
            return program;
        }
    }
    return programs.first();
}

/// A path without a suffix that neither the source nor the program built from it would replace.
QString freeStem(const QDir& folder, const QString& suffix) {
    QString stem = "my_bot";
    for (int number = 2;
         folder.exists(stem + suffix) || folder.exists(stem) || folder.exists(stem + ".exe");
         ++number) {
        stem = QString("my_bot_%1").arg(number);
    }
    return QDir::cleanPath(folder.absoluteFilePath(stem));
}

} // namespace

Starter writeStarter(BotLanguage language, const QString& folder) {
    const QString suffix = language == BotLanguage::Python ? ".py" : ".cpp";
    const QString stem = freeStem(folder, suffix);
    QFile source(":/bots/starter" + suffix);
    QFile copy(stem + suffix);
    if (!QDir().mkpath(folder)) {
        throw InvalidData(
            StarterBot::tr("The folder “%1” cannot be made.").arg(folder).toStdString());
    }
    if (!source.open(QIODevice::ReadOnly) || !copy.open(QIODevice::NewOnly) ||
        copy.write(source.readAll()) < 0 || !copy.flush()) {
        throw InvalidData(StarterBot::tr("“%1” cannot be written: %2")
                              .arg(copy.fileName(), copy.errorString())
                              .toStdString());
    }
    const QString file = copy.fileName();
    if (language == BotLanguage::Python) {
        return {file, {}, commandFor(file)};
    }
    const QString compiler = installedOneOf({"c++", "g++", "clang++"});
    return {file, roster::joinCommand({compiler, "-std=c++17", "-O2", "-o", stem, file}),
            commandFor(stem)};
}

QString commandFor(const QString& file) {
    return roster::joinCommand(file.endsWith(".py", Qt::CaseInsensitive)
                                   ? QStringList{installedOneOf({"python3", "python"}), file}
                                   : QStringList{file});
}

std::optional<QString> buildStarter(const Starter& starter, const std::stop_token& stop) {
    if (auto reason = refusal({starter.buildCommand})) {
        return reason;
    }
    ChildProcess compiler(launchOf(starter.buildCommand));
    compiler.closeInput();
    QByteArray output;
    while (const auto line = compiler.readLine(TurnTime::endless(), stop)) {
        output += *line + '\n';
    }
    if (compiler.state() == ChildProcess::State::Exited && compiler.exitCode() == 0) {
        return std::nullopt;
    }
    output += compiler.takeErrorOutput();
    return output.isEmpty() ? StarterBot::tr("The compiler failed without a message.")
                            : QString::fromLocal8Bit(output).trimmed();
}

} // namespace quartet::duel
