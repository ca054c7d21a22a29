#pragma once

#include <QString>

namespace quartet::cli {

/// Spells out, as JSON does with \u001b, each character that would steer a terminal, break the line
/// or reorder it. Names and titles come from other people's files.
QString plainText(const QString& text);

/// How many columns of a terminal plain text takes.
qsizetype widthOf(const QString& text);

} // namespace quartet::cli
