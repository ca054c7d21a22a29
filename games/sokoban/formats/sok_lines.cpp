#include "games/sokoban/formats/sok_lines.h"

#include "games/sokoban/formats/exact_text.h"
#include "games/sokoban/formats/faults.h"
#include "games/sokoban/formats/run_length.h"
#include "games/sokoban/formats/symbols.h"

namespace quartet::sokoban {
namespace {

using Kind = TextLine::Kind;

constexpr Symbols squares("#@+$*.pPbB -_\t|");

QStringView withoutTrailingSpace(QStringView text) {
    while (!text.isEmpty() && text.back().isSpace()) {
        text.chop(1);
    }
    return text;
}

/// Titles such as `30-8-55` and `#50 (3)` consist of the same characters as run lengths.
bool isPackedRow(QStringView text) {
    constexpr Symbols packedSquares("#@+$*.pPbB -_\t|0123456789()");
    if (!packedSquares.makeUp(text) ||
        measureRunLengths(text).fault == RunLengths::Fault::Malformed) {
        return false;
    }
    constexpr Symbols margin(" -_\t|0123456789()");
    constexpr Symbols edge("#*B");
    const QStringView core = margin.trimmedFrom(text);
    return core.isEmpty() || text.contains(u'|') ||
           (edge.has(core.front()) && edge.has(core.back()));
}

bool isDamagedRow(QStringView text) {
    constexpr qsizetype mostForeign = 2;
    const qsizetype foreign = text.size() - squares.countIn(text);
    return foreign <= mostForeign && text.count(u'#') > foreign;
}

/// The length of a prefix such as `>` or `> >`.
qsizetype quotingOf(QStringView text) {
    qsizetype length = 0;
    for (qsizetype at = 0; at < text.size() && (text[at] == u'>' || text[at] == u' '); ++at) {
        length = text[at] == u'>' ? at + 1 : length;
    }
    return length;
}

/// In a file whose boards are not quoted, a `>` is part of the text.
void removeMailQuoting(TextLines& lines) {
    bool quotesBoard = false;
    bool addsSpace = true;
    for (const TextLine& line : lines) {
        const qsizetype quoting = quotingOf(line.text);
        if (const QStringView rest = line.text.sliced(quoting); quoting > 0 && !rest.isEmpty()) {
            quotesBoard = quotesBoard || kindOf(rest) == Kind::Row;
            addsSpace = addsSpace && rest.startsWith(u' ');
        }
    }
    if (!quotesBoard) {
        return;
    }
    for (TextLine& line : lines) {
        if (const qsizetype quoting = quotingOf(line.text); quoting > 0) {
            line.text = line.text.mid(quoting + (addsSpace ? 1 : 0));
        }
    }
    std::erase_if(lines, [](const TextLine& line) { return line.text.isEmpty(); });
}

/// 2 if a mail program or a web page has put a blank line after every line, else 1.
int spacingOf(const TextLines& lines) {
    const auto touch = [](const TextLine& above, const TextLine& below) {
        return above.number + 1 == below.number;
    };
    // Boards that are packed into one line each may well stand apart, but a bare wall does not.
    const auto isBareWall = [](const TextLine& line) {
        constexpr Symbols wallAndFloor("# -_");
        return line.text.contains(u'#') && wallAndFloor.makeUp(line.text);
    };
    const bool isDouble = std::ranges::adjacent_find(lines, touch) == lines.end() &&
                          std::ranges::any_of(lines, isBareWall);
    return isDouble ? 2 : 1;
}

void classify(TextLine& line) {
    const QStringView text = line.text.trimmed();
    const auto strip = [&](qsizetype marker, Kind kind) {
        line.text = text.sliced(marker).trimmed();
        line.kind = kind;
    };
    if (text.startsWith(exactPrefix)) {
        strip(exactPrefix.size(), Kind::Exact);
    } else if (text.startsWith(u';')) {
        strip(1, Kind::Comment);
    } else if (text.startsWith(u"//")) {
        strip(2, Kind::Comment);
    } else {
        line.kind = kindOf(line.text);
    }
}

/// A `Comment:` that no end follows before the next is a note of one line.
void markEnclosed(TextLines& lines) {
    auto opening = lines.end();
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (line->kind != Kind::Text) {
            continue;
        }
        if (propertyOf(*line).is(u"Comment")) {
            opening = line;
        } else if (opening != lines.end() && endsComment(line->text)) {
            opening->text = propertyOf(*opening).value;
            line->text = {};
            std::for_each(opening, line + 1, [](TextLine& inner) { inner.kind = Kind::Enclosed; });
            opening = lines.end();
        }
    }
}

} // namespace

TextLines linesOf(QStringView text) {
    const qsizetype breaks = text.count(u'\n');
    if (breaks > mostLines) {
        refuse(beyond(Limit::Lines));
    }
    TextLines lines;
    lines.reserve(static_cast<std::size_t>(breaks) + 1);
    int number = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        ++number;
        if (const QStringView kept = withoutTrailingSpace(line); !kept.isEmpty()) {
            lines.push_back({kept, number});
        }
    }
    removeMailQuoting(lines);
    const int spacing = spacingOf(lines);
    int above = -spacing;
    for (TextLine& line : lines) {
        line.followsBlank = line.number - above > spacing;
        above = line.number;
        classify(line);
    }
    markEnclosed(lines);
    return lines;
}

TextLine::Kind kindOf(QStringView text) {
    if (squares.makeUp(text) || isPackedRow(text)) {
        return text.contains(u'#') ? Kind::Row : Kind::WallessRow;
    }
    return isDamagedRow(text) ? Kind::DamagedRow : Kind::Text;
}

bool isRule(QStringView text) {
    constexpr Symbols strokes("-_=~*# ");
    text = text.trimmed();
    return text.startsWith(u"::") || text == u"~" || (text.size() >= 3 && strokes.makeUp(text));
}

bool endsComment(QStringView text) {
    constexpr Symbols punctuation(": \t");
    text = punctuation.trimmedFrom(text);
    return text.size() <= QStringView(u"Comment-End").size() &&
           text.startsWith(u"Comment", Qt::CaseInsensitive) &&
           text.endsWith(u"End", Qt::CaseInsensitive);
}

bool looksLikeMoves(QStringView text) {
    constexpr Symbols letters("lurdLURD");
    constexpr Symbols moveSymbols("lurdLURD0123456789()*[]{} \t");
    return moveSymbols.makeUp(text) && (letters.occurIn(text) || text == u"[]");
}

Property propertyOf(QStringView text) {
    const auto* const colon = std::ranges::find_if(
        text, [](QChar character) { return character == u':' || character == u'：'; });
    if (colon == text.end()) {
        return {};
    }
    return {QStringView(text.begin(), colon).trimmed(),
            QStringView(colon + 1, text.end()).trimmed()};
}

Property propertyOf(const TextLine& line) {
    // In a comment, capitals can stand in for the colon.
    for (const QStringView key : {u"AUTHOR ", u"TITLE "}) {
        if (line.kind == Kind::Comment && line.text.startsWith(key) && !line.text.contains(u':')) {
            return {key.trimmed(), line.text.sliced(key.size()).trimmed()};
        }
    }
    return line.kind == Kind::Text || line.kind == Kind::Comment ? propertyOf(line.text)
                                                                 : Property{};
}

std::optional<QString> exactValue(const TextLine& line, QStringView key) {
    const Property property = line.kind == Kind::Exact ? propertyOf(line.text) : Property{};
    if (!property.is(key) || property.value.size() < 2) {
        return std::nullopt;
    }
    return unescaped(property.value.sliced(1).chopped(1));
}

} // namespace quartet::sokoban
