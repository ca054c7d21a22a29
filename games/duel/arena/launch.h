#pragma once

#include "games/duel/arena/entrant.h"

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

/// What a memory limit leaves for the heap, beside the JVM itself.
int javaHeapMib(int memoryMib);

/// The folder of the bot's program or, behind an interpreter, of its script or its classes. Empty
/// unless the command names one of those by an absolute path.
QString folderNamedBy(const QString& command);

} // namespace quartet::duel
