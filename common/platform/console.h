#pragma once

#include <QStringList>

#include <system_error>

/// How text gets into and out of a program, whatever code page the system prefers.
namespace quartet::console {

enum class Stream { Output, Errors };

/// For before there is a QCoreApplication to ask.
QStringList arguments(int argc, char** argv);

bool isTerminal(Stream stream);

/// Writes at once. A file or pipe gets UTF-8, and line ends as they are.
std::error_code write(Stream stream, const QString& text);

} // namespace quartet::console
