#pragma once

#include "games/duel/arena/entrant.h"
#include "games/duel/arena/source.h"

#include <QMap>
#include <QRegularExpression>

#include <functional>

namespace quartet::duel {

/// All that decides what a source file is built into. It holds copies of the user's files, so it is
/// not affected by a change that is saved during the build.
struct Recipe {
    struct Library {
        QString name;
        /// Debian's.
        QString package;
        /// What the build prints if the library is missing.
        QRegularExpression complaint;
    };

    /// The texts to write into an empty folder, by their paths in it.
    QMap<QString, QString> files{};
    /// Run in that folder.
    QStringList buildCommand{};
    /// What runs the bot, given where the folder is by then.
    std::function<QStringList(const QString& folder)> runCommand{};
    QList<Library> libraries{};
    /// The copy that the compiler's messages name, if it cannot be told of the user's file.
    QString copyInMessages{};
};

/// Each is as the bot's site builds it. They throw InvalidData if a file cannot be read.
Recipe cppRecipe(const QString& file);
Recipe pythonRecipe(const QString& file);
Recipe javaRecipe(const QString& file, Protocol protocol);

} // namespace quartet::duel
