#include "games/sokoban/formats/sok_reader.h"

#include "games/sokoban/formats/level_builder.h"
#include "games/sokoban/formats/sok_boards.h"
#include "games/sokoban/formats/sok_notes.h"

#include <QRegularExpression>

#include <algorithm>

namespace quartet::sokoban {
namespace {

using Kind = TextLine::Kind;
/// A part of the file's lines. They are never copied, since a file may be nearly all notes.
using Stretch = std::span<TextLine>;

/// The text before, between or after boards. The format does not say where that of one level
/// ends and that of the next begins, and settling it is most of this file's work.
struct Gap {
    Stretch lines;
    bool endsInBlank = true;
};

/// The text before a board that is its own.
struct Heading {
    QStringView title{};
    Stretch notes{};
};

/// Rules count as blank lines, and whatever looked like a row has turned out to be text.
Gap gapOf(Stretch lines, bool endsInBlank) {
    std::size_t kept = 0;
    bool followsRule = false;
    for (TextLine line : lines) {
        if (line.kind == Kind::Row || line.kind == Kind::WallessRow ||
            line.kind == Kind::DamagedRow) {
            line.kind = Kind::Text;
        }
        if ((line.kind == Kind::Text || line.kind == Kind::Comment) && isRule(line.text)) {
            followsRule = true;
            continue;
        }
        line.followsBlank = std::exchange(followsRule, false) || line.followsBlank;
        lines[kept++] = line;
    }
    return {lines.first(kept), endsInBlank || followsRule};
}

/// How many comments touch the board above and have a blank line after them, and so are its own.
std::size_t trailingCommentsIn(const Gap& gap) {
    const auto end = std::ranges::find_if(gap.lines, [](const TextLine& line) {
        return line.kind != Kind::Comment || line.followsBlank;
    });
    const bool isSetOff = end == gap.lines.end() ? gap.endsInBlank : end->followsBlank;
    return isSetOff ? static_cast<std::size_t>(end - gap.lines.begin()) : 0;
}

bool statesTitle(const TextLine& line) {
    const Property property = propertyOf(line);
    return property.is(u"Title") && !property.value.isEmpty();
}

/// `; 12` or `Level 12`.
bool isNumbering(const TextLine& line) {
    constexpr qsizetype longest = 20;
    static const QRegularExpression numbering(R"(^\s*(?:level|puzzle)?\s*#?\d+$)",
                                              QRegularExpression::CaseInsensitiveOption);
    return (line.kind == Kind::Text || line.kind == Kind::Comment) && line.text.size() <= longest &&
           numbering.match(line.text.toString()).hasMatch();
}

/// Where the last paragraph starts, or the end if no blank line sets it off from the board above.
Stretch::iterator lastParagraphOf(Stretch lines) {
    for (auto line = lines.end(); line != lines.begin();) {
        if ((--line)->followsBlank) {
            return line;
        }
    }
    return lines.end();
}

/// Whether, against custom, the file puts each `Title:` directly above its board.
bool hasTitlesAbove(const std::vector<Gap>& gaps) {
    const auto endsInTitle = [](const Gap& gap) {
        return !gap.endsInBlank &&
               std::any_of(lastParagraphOf(gap.lines), gap.lines.end(), statesTitle);
    };
    return gaps.size() > 2 && std::all_of(gaps.begin(), gaps.end() - 1, endsInTitle) &&
           std::ranges::none_of(gaps.back().lines, statesTitle);
}

/// Where the first board has a number above it and the last has none below, every number is that of
/// the next board, even if it touches the one before.
void setNumbersOff(const std::vector<Gap>& gaps) {
    const auto isNumberComment = [](const TextLine& line) {
        return line.kind == Kind::Comment && isNumbering(line);
    };
    const Stretch header = gaps.front().lines;
    if (gaps.size() <= 2 || std::none_of(lastParagraphOf(header), header.end(), isNumberComment) ||
        std::ranges::any_of(gaps.back().lines, isNumberComment)) {
        return;
    }
    for (const Gap& gap : gaps) {
        if (std::ranges::count_if(gap.lines, isNumberComment) == 1) {
            std::ranges::find_if(gap.lines, isNumberComment)->followsBlank = true;
        }
    }
}

/// Where the second board has a comment directly above it for a title, so has the first.
bool headerEndsInTitle(const Gap& header, const Gap& second, const Heading& secondHeading) {
    return !secondHeading.title.isEmpty() && !header.endsInBlank && !second.endsInBlank &&
           !header.lines.empty() && header.lines.back().kind == Kind::Comment &&
           !hasCommonKey(header.lines.back().text);
}

Stretch takeFrom(Stretch& lines, Stretch::iterator first) {
    const Stretch taken(first, lines.end());
    lines = {lines.begin(), first};
    return taken;
}

/// Whether the last line is moves for the level above, rather than a title such as `Dull` or `U`.
bool endsInMoves(Stretch lines, const Entry* above, ReadQuota& quota) {
    constexpr qsizetype longestWord = 12;
    const QStringView text = lines.back().text;
    if (above == nullptr || lines.back().kind != Kind::Text || !looksLikeMoves(text)) {
        return false;
    }
    if (text.size() > longestWord || (lines.size() > 1 && announcesMoves((lines.end() - 2)->text) &&
                                      propertyOf(*(lines.end() - 2)).value.isEmpty())) {
        return true;
    }
    Entry trial = *above;
    return SolutionChecker(trial, quota).offer({}, text, 0) == SolutionChecker::Verdict::Solution;
}

bool endsInTitleLine(const Gap& gap, const Entry* above, ReadQuota& quota) {
    if (gap.lines.size() <= trailingCommentsIn(gap)) {
        return false;
    }
    const TextLine& line = gap.lines.back();
    if (line.kind != Kind::Text && line.kind != Kind::Comment) {
        return false;
    }
    return isNumbering(line) || ((line.followsBlank || gap.lines.size() == 1) &&
                                 !hasCommonKey(line.text) && !endsInMoves(gap.lines, above, quota));
}

/// Takes a board's heading off the end of the gap before it. `after` is the text after the board.
Heading takeHeading(Gap& gap, const Entry* above, Stretch after, ReadQuota& quota) {
    // A number with a name or remarks below it.
    const auto paragraph = lastParagraphOf(gap.lines);
    if (gap.lines.end() - paragraph > 1 && isNumbering(*paragraph) &&
        std::none_of(paragraph + 1, gap.lines.end(), [](const TextLine& line) {
            return isNumbering(line) || (line.kind == Kind::Text && looksLikeMoves(line.text));
        })) {
        const Stretch taken = takeFrom(gap.lines, paragraph);
        return {taken.front().text, taken.subspan(1)};
    }
    if (!endsInTitleLine(gap, above, quota)) {
        return {};
    }
    const TextLine line = gap.lines.back();
    // Beside a `Title:`, a line that says something else is more likely the end of the notes above.
    const auto stated = std::ranges::find_if(after, statesTitle);
    if (stated != after.end() && line.kind == Kind::Text && !isNumbering(line) &&
        propertyOf(*stated).value != line.text.trimmed()) {
        return {};
    }
    gap.lines = gap.lines.first(gap.lines.size() - 1);
    return {line.text};
}

/// Numbers that count the rows, as a listing has them, would pass for run lengths.
void removeRowNumbers(QList<WrittenRow>& rows) {
    static const QRegularExpression numbered(R"(^\s*(\d+)[| ])");
    const int first = numbered.match(rows.front().text).captured(1).toInt();
    for (int number = first; const WrittenRow& row : std::as_const(rows)) {
        const QRegularExpressionMatch match = numbered.match(row.text);
        if (rows.size() < 3 || first > 1 || !match.hasMatch() ||
            match.captured(1).toInt() != number++) {
            return;
        }
    }
    for (WrittenRow& row : rows) {
        row.text.remove(0, numbered.match(row.text).capturedLength());
    }
}

Entry levelOf(std::span<const TextLine> board, ReadQuota& quota) {
    QList<WrittenRow> rows;
    rows.reserve(std::ssize(board));
    for (const TextLine& line : board) {
        const auto exact = exactValue(line, u"Row");
        rows.append({exact ? *exact : line.text.toString(), line.number});
    }
    removeRowNumbers(rows);
    return levelFrom(rows, quota);
}

void weigh(const std::vector<std::span<const TextLine>>& boards, ReadQuota trial) {
    for (const std::span<const TextLine> board : boards) {
        BoardWeight weight;
        for (const TextLine& line : board) {
            weight.add(line.text);
        }
        trial.spendOnSquaresOrMoves(weight.squares());
    }
}

std::vector<Heading> takeHeadings(std::vector<Gap>& gaps, const QList<Entry>& levels,
                                  ReadQuota& quota) {
    const bool titlesAreAbove = hasTitlesAbove(gaps);
    setNumbersOff(gaps);
    std::vector<Heading> headings(gaps.size() - 1);
    // From the end, so that the text after a board no longer holds the next one's heading.
    for (std::size_t index = headings.size(); index-- > 0;) {
        Gap& before = gaps[index];
        const Gap& after = gaps[index + 1];
        // Where numbers come after the boards, the header's last line is no level's title.
        const bool isHeaderAlone = index == 0 && headings.size() > 1 &&
                                   headings[1].title.isEmpty() && trailingCommentsIn(after) > 0;
        if (titlesAreAbove) {
            headings[index].notes = takeFrom(before.lines, lastParagraphOf(before.lines));
        } else if (!isHeaderAlone) {
            const Entry* above = index == 0 ? nullptr : &levels[static_cast<qsizetype>(index) - 1];
            headings[index] = takeHeading(before, above, after.lines, quota);
        }
    }
    if (headings.size() > 1 && headings[0].title.isEmpty() &&
        headerEndsInTitle(gaps[0], gaps[1], headings[1])) {
        headings[0].title = takeFrom(gaps[0].lines, gaps[0].lines.end() - 1).front().text;
    }
    return headings;
}

/// A name in quotes under a number. The number stays unless it is the level's place anyway.
QString titleOf(Heading& heading, std::size_t number) {
    static const QRegularExpression quoted(R"(^\s*(['"])(.+)\1$)");
    QString title = heading.title.trimmed().toString();
    const QString name = heading.notes.empty() || title.isEmpty()
                             ? QString()
                             : quoted.match(heading.notes.front().text.toString()).captured(2);
    if (name.isEmpty()) {
        return title;
    }
    heading.notes = heading.notes.subspan(1);
    return title == QString::number(number) ? name : title + u' ' + name;
}

void describe(Entry& level, std::size_t number, Heading heading, const Gap& after,
              ReadQuota& quota) {
    Stretch notes = after.lines;
    if (heading.title.isEmpty() && trailingCommentsIn(after) > 0 &&
        !hasCommonKey(notes.front().text) && std::ranges::none_of(notes, statesTitle)) {
        heading.title = notes.front().text;
        notes = notes.subspan(1);
    }
    level.title = titleOf(heading, number);
    // The notes above the board join those below it, over its lines, which have been read.
    const TextLine* first = std::ranges::copy_backward(heading.notes, notes.data()).out;
    readLevelNotes(level, {first, heading.notes.size() + notes.size()}, quota);
}

} // namespace

Collection readSok(QStringView text, ReadQuota& quota, Boardless boardless) {
    TextLines lines = linesOf(text);
    const auto boards = findBoards(lines, quota);
    if (boards.empty() && boardless == Boardless::Skip) {
        return {};
    }
    weigh(boards, quota);

    Collection collection;
    std::vector<Gap> gaps;
    Stretch rest = lines;
    for (const std::span<const TextLine> board : boards) {
        const auto above = static_cast<std::size_t>(board.data() - rest.data());
        gaps.push_back(gapOf(rest.first(above), board.front().followsBlank));
        collection.levels << levelOf(board, quota);
        rest = rest.subspan(above + board.size());
    }
    gaps.push_back(gapOf(rest, true));

    std::vector<Heading> headings = takeHeadings(gaps, collection.levels, quota);
    readFileNotes(collection, gaps.front().lines);
    const QString game = otherGameIn(collection.notes);
    for (std::size_t index = 0; index < headings.size(); ++index) {
        Entry& level = collection.levels[static_cast<qsizetype>(index)];
        markAsOtherGame(level, game);
        describe(level, index + 1, headings[index], gaps[index + 1], quota);
    }
    return collection;
}

} // namespace quartet::sokoban
