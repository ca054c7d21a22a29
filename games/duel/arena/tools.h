#pragma once

#include "games/duel/arena/source.h"

/// The compilers and interpreters that source files need, and Quartet itself does not.
namespace quartet::duel::tools {

enum class Tool { CppCompiler, Python, JavaCompiler, Java };

/// The name of the one that is installed; failing that, of the usual one.
QString nameOf(Tool tool);

/// Which tool the language lacks and which package has it, in the user's language.
std::optional<QString> lackOf(Source::Language language);

/// That something is not installed, and which package has it, in the user's language.
QString notInstalled(const QString& name, const QString& package);

} // namespace quartet::duel::tools
