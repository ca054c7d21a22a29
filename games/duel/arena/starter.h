#pragma once

#include <QString>

#include <optional>
#include <stop_token>

namespace quartet::duel {

enum class BotLanguage { Python, Cpp };

/// A working bot's source, written out for the user to improve.
struct Starter {
    QString file;
    /// Empty for a language that needs no building.
    QString buildCommand;
    QString runCommand;
};

/// Makes the folder if need be, and takes a file name that is free: nothing is overwritten.
/// Throws InvalidData, with a message in the user's language.
Starter writeStarter(BotLanguage language, const QString& folder);

/// The command that runs a program or a Python script.
QString commandFor(const QString& file);

/// Runs the build command and blocks. Returns what went wrong, or nothing if it was built.
std::optional<QString> buildStarter(const Starter& starter, const std::stop_token& stop = {});

} // namespace quartet::duel
