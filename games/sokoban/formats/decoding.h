#pragma once

#include <QString>

namespace quartet::sokoban {

struct DecodedText {
    /// Lines end in `\n`, every kind of space is a plain one, and control characters are gone.
    QString text;
    QString encoding;
};

/// Goes by a byte-order mark, else `chosenEncoding`, else valid UTF-8, else an XML declaration,
/// else a guess. Bytes that do not decode become U+FFFD. Throws InvalidData for an unknown choice.
DecodedText decodeText(const QByteArray& bytes, const QString& chosenEncoding);

/// Whether the first bytes of a file could be text in any encoding.
bool looksLikeText(const QByteArray& start);

} // namespace quartet::sokoban
