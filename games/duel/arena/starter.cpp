#include "games/duel/arena/starter.h"

#include "games/duel/arena/roster.h"
#include "games/duel/arena/tools.h"

#include <QCoreApplication>
#include <QDir>

namespace quartet::duel {
namespace {

struct StarterBot {
    Q_DECLARE_TR_FUNCTIONS(quartet::duel::StarterBot)
};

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
        return {file, {}, roster::joinCommand({tools::nameOf(tools::Tool::Python), file})};
    }
    const QString compiler = tools::nameOf(tools::Tool::CppCompiler);
    return {file, roster::joinCommand({compiler, "-std=c++17", "-O2", "-o", stem, file}),
            roster::joinCommand({stem})};
}

} // namespace quartet::duel
