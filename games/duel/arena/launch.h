#pragma once

#include "games/duel/arena/entrant.h"

#include <QProcessEnvironment>
#include <QStringList>

namespace quartet::duel {

/// All that the system is told to start a program.
struct Launch {
    QString program;
    QStringList arguments{};
    /// Empty for Quartet's own.
    QString folder{};
    std::optional<int> memoryMib{};
};

/// A command that is itself the path of a file is one word, whatever spaces it has.
QStringList wordsOf(const QString& command);

/// In Quartet's folder, and without a limit.
Launch launchOf(const QString& command);
Launch launchOf(const BotProgram& bot);
/// For a source file, of what it has been built into.
Launch launchOf(const Entrant& entrant);

/// Of the program, whichever folder it is to run in. Empty if a bare name is not on the PATH.
QString pathOf(const Launch& launch);
/// Quartet's own, and what makes a JVM keep to the memory limit.
QProcessEnvironment environmentOf(const Launch& launch);

/// The bot's program or, behind an interpreter, its script. Empty unless the command names it by an
/// absolute path.
QString fileNamedBy(const QString& command);
/// The folder of that file, or else one that the command names so, such as that of Java classes.
QString folderNamedBy(const QString& command);

} // namespace quartet::duel
