#pragma once

#include <QString>

#include <optional>

namespace quartet::duel {

/// A bot's source file, which Quartet builds.
struct Source {
    enum class Language { Cpp, Python, Java };

    QString file;
    Language language = Language::Cpp;
};

/// By the suffix alone.
std::optional<Source::Language> languageOf(const QString& file);

/// Nothing for any other command, nor for a script that is executable and names its interpreter.
std::optional<Source> sourceNamedBy(const QString& command);

/// The text of a file in Unicode or GBK, with plain line ends.
/// Throws InvalidData, with a message in the user's language.
QString readSource(const QString& file);

} // namespace quartet::duel
