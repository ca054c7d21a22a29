#pragma once

#include <QString>

namespace quartet::duel {

enum class BotLanguage { Python, Cpp };

/// A working bot's source, written out for the user to improve.
struct Starter {
    QString file;
    /// For running it outside Quartet. The first is empty for a language that needs no building.
    QString buildCommand;
    QString runCommand;
};

/// Makes the folder if need be, and takes a file name that is free: nothing is overwritten.
/// Throws InvalidData, with a message in the user's language.
Starter writeStarter(BotLanguage language, const QString& folder);

} // namespace quartet::duel
