#pragma once

#include <QString>

namespace quartet {

struct DecodedText {
    /// Lines end in `\n`, every kind of space is a plain one, and control characters are gone.
    QString text;
    QString encoding;
    /// Nobody has stated the encoding, and it is not UTF-8.
    bool isGuess = false;
};

/// What is known of a text's encoding besides its bytes. Either may be empty.
struct EncodingHints {
    /// By the player.
    QString chosen{};
    /// The one that it was read in before, so that a stored collection is never guessed anew.
    QString recorded{};
};

/// Goes by a byte-order mark, else the choice, else valid UTF-8, an XML declaration or the record,
/// else uchardet. Bytes that do not decode become U+FFFD. Throws InvalidData for an unknown choice.
DecodedText decodeText(const QByteArray& bytes, const EncodingHints& hints);

/// Whether the first bytes of a file could be text in any encoding.
bool looksLikeText(const QByteArray& start);

} // namespace quartet
