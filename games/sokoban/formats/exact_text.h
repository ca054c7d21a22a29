#pragma once

#include <QString>

namespace quartet::sokoban {

/// Begins a line of SOK that holds a value which would be misread if it were written plainly:
/// `::Quartet-Note: "#####"`. Other programs take `::` for the start of a comment.
inline constexpr QStringView exactPrefix = u"::Quartet-";

/// Ends the name of an SLC attribute that does the same: `IdExact`.
inline constexpr QStringView exactSuffix = u"Exact";

/// The text without what reading drops or changes: control characters other than line ends,
/// unusual spaces, and space at either end.
QString plainText(const QString& text);

/// Whether the text has none of those characters, and no line end.
bool isPlainLine(const QString& text);

/// Writes those characters, line ends and `%` as `%` and four hexadecimal digits. Spaces stay.
QString escaped(const QString& text);
QString unescaped(QStringView text);

} // namespace quartet::sokoban
