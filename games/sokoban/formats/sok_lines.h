#pragma once

#include "games/sokoban/formats/limits.h"

#include <QString>

#include <optional>
#include <vector>

namespace quartet::sokoban {

/// A line of a SOK file that is not blank, and what it appears to be when taken alone.
struct TextLine {
    enum class Kind : quint8 {
        /// Squares, a wall among them.
        Row,
        /// Squares but no wall: an empty row, decoration, or just a rule or a title.
        WallessRow,
        /// Like a row, but for a foreign character or two.
        DamagedRow,
        Text,
        /// After `;` or `//`, which `text` leaves out.
        Comment,
        /// Between `Comment:` and `Comment-End:`, so a note whatever it looks like.
        Enclosed,
        /// After the prefix for exact values, which `text` leaves out.
        Exact,
    };

    /// With its indentation, but without trailing space or mail quoting.
    QStringView text;
    int number = 0;
    Kind kind = Kind::Text;
    bool followsBlank = false;
};

using TextLines = std::vector<TextLine>;

/// The lines are views into `text`. Throws InvalidData if there are more than mostLines.
TextLines linesOf(QStringView text);

/// The kind of a line that is not blank, not a comment and not enclosed.
TextLine::Kind kindOf(QStringView text);

/// Whether the text only separates, as `-----` and `~` do.
bool isRule(QStringView text);
bool endsComment(QStringView text);
/// Whether the text could be a line of moves, or of a reverse game's.
bool looksLikeMoves(QStringView text);

/// `Key: value`, with both trimmed.
struct Property {
    QStringView key;
    QStringView value;

    bool is(QStringView name) const { return key.compare(name, Qt::CaseInsensitive) == 0; }
};

/// Has an empty key if the line is none.
Property propertyOf(QStringView text);
Property propertyOf(const TextLine& line);

/// The value, if the line is an exact one with this key.
std::optional<QString> exactValue(const TextLine& line, QStringView key);

} // namespace quartet::sokoban
