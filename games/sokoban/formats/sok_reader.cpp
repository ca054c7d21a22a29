#include "games/sokoban/formats/sok_reader.h"

#include "games/sokoban/formats/level_builder.h"
#include "games/sokoban/formats/sok_boards.h"
#include "games/sokoban/formats/sok_notes.h"

#include <QRegularExpression>

#include <algorithm>

namespace quartet::sokoban {
namespace {

using Kind = Line::Kind;

/// The text before, between or after boards. The format does not say where that of one level
/// ends and that of the next begins, and settling it is most of this file's work.
struct Gap {
    Lines lines;
    bool endsInBlank = true;
};

/// The text before a board that is its own.
struct Heading {
    QStringView title{};
    Lines notes{};
};

/// Rules count as blank lines, and whatever looked like a row has turned out to be text.
Gap gapOf(std::span<const Line> lines, bool endsInBlank) {
    Gap gap;
    gap.lines.reserve(lines.size());
    bool followsRule = false;
    for (Line line : lines) {
        if (line.kind == Kind::Row || line.kind == Kind::WallessRow ||
            line.kind == Kind::DamagedRow) {
            line.kind = Kind::Text;
        }
        if ((line.kind == Kind::Text || line.kind == Kind::Comment) && isRule(line.text)) {
            followsRule = true;
            continue;
        }
        line.followsBlank = std::exchange(followsRule, false) || line.followsBlank;
        gap.lines.push_back(line);
    }
    gap.endsInBlank = endsInBlank || followsRule;
    return gap;
}

/// How many comments touch the board above and have a blank line after them, and so are its own.
std::size_t trailingCommentsIn(const Gap& gap) {
    const auto end = std::ranges::find_if(gap.lines, [](const Line& line) {
        return line.kind != Kind::Comment || line.followsBlank;
    });
    const bool isSetOff = end == gap.lines.end() ? gap.endsInBlank : end->followsBlank;
    return isSetOff ? static_cast<std::size_t>(end - gap.lines.begin()) : 0;
}

bool statesTitle(const Line& line) {
    const Property property = propertyOf(line);
    return property.is(u"Title") && !property.value.isEmpty();
}

/// `; 12` or `Level 12`.
bool isNumbering(const Line& line) {
    constexpr qsizetype longest = 20;
    static const QRegularExpression numbering(R"(^\s*(?:level|puzzle)?\s*#?\d+$)",
                                              QRegularExpression::CaseInsensitiveOption);
    return (line.kind == Kind::Text || line.kind == Kind::Comment) && line.text.size() <= longest &&
           numbering.match(line.text.toString()).hasMatch();
}

/// Where the last paragraph starts, or the end if no blank line sets it off from the board above.
Lines::const_iterator lastParagraphOf(const Lines& lines) {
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

Lines takeFrom(Lines& lines, Lines::const_iterator first) {
    Lines taken(first, lines.cend());
    lines.erase(first, lines.cend());
    return taken;
}

/// Whether the last line is moves for the level above, rather than a title such as `Dull` or `U`.
bool endsInMoves(const Lines& lines, const Entry* above, ReadQuota& quota) {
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
    return SolutionChecker(trial, quota).offer({}, text, 0);
}

bool endsInTitleLine(const Gap& gap, const Entry* above, ReadQuota& quota) {
    if (gap.lines.size() <= trailingCommentsIn(gap)) {
        return false;
    }
    const Line& line = gap.lines.back();
    if (line.kind != Kind::Text && line.kind != Kind::Comment) {
        return false;
    }
    return isNumbering(line) || ((line.followsBlank || gap.lines.size() == 1) &&
                                 !hasCommonKey(line.text) && !endsInMoves(gap.lines, above, quota));
}

/// Takes a board's heading off the end of the gap before it. `after` is the text after the board.
Heading takeHeading(Gap& gap, const Entry* above, const Lines& after, ReadQuota& quota) {
    // A number with a name or remarks below it.
    const auto paragraph = lastParagraphOf(gap.lines);
    if (gap.lines.cend() - paragraph > 1 && isNumbering(*paragraph) &&
        std::none_of(paragraph + 1, gap.lines.cend(), [](const Line& line) {
            return isNumbering(line) || (line.kind == Kind::Text && looksLikeMoves(line.text));
        })) {
        const Lines taken = takeFrom(gap.lines, paragraph);
        return {taken.front().text, {taken.begin() + 1, taken.end()}};
    }
    if (!endsInTitleLine(gap, above, quota)) {
        return {};
    }
    const Line line = gap.lines.back();
    // Beside a `Title:`, a line that says something else is more likely the end of the notes above.
    const auto stated = std::ranges::find_if(after, statesTitle);
    if (stated != after.end() && line.kind == Kind::Text && !isNumbering(line) &&
        propertyOf(*stated).value != line.text.trimmed()) {
        return {};
    }
    gap.lines.pop_back();
    return {line.text};
}

Entry levelOf(std::span<const Line> board, ReadQuota& quota) {
    QList<WrittenRow> rows;
    rows.reserve(std::ssize(board));
    for (const Line& line : board) {
        const auto exact = exactValue(line, u"Row");
        rows.append({exact ? *exact : line.text.toString(), line.number});
    }
    return levelFrom(rows, quota);
}

void weigh(const std::vector<std::span<const Line>>& boards, ReadQuota trial) {
    for (const std::span<const Line> board : boards) {
        BoardWeight weight;
        for (const Line& line : board) {
            weight.add(line.text);
        }
        trial.spendOnSquaresOrMoves(weight.squares());
    }
}

std::vector<Heading> takeHeadings(std::vector<Gap>& gaps, const QList<Entry>& levels,
                                  ReadQuota& quota) {
    const bool titlesAreAbove = hasTitlesAbove(gaps);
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
    return headings;
}

void describe(Entry& level, Heading heading, const Gap& after, ReadQuota& quota) {
    auto first = after.lines.begin();
    if (heading.title.isEmpty() && trailingCommentsIn(after) > 0 && !hasCommonKey(first->text) &&
        std::ranges::none_of(after.lines, statesTitle)) {
        heading.title = (first++)->text;
    }
    level.title = heading.title.trimmed().toString();
    heading.notes.insert(heading.notes.end(), first, after.lines.end());
    readLevelNotes(level, heading.notes, quota);
}

} // namespace

Collection readSok(QStringView text, ReadQuota& quota, Boardless boardless) {
    const Lines lines = linesOf(text);
    const auto boards = findBoards(lines, quota);
    if (boards.empty() && boardless == Boardless::Skip) {
        return {};
    }
    weigh(boards, quota);

    Collection collection;
    std::vector<Gap> gaps;
    const Line* rest = lines.data();
    for (const std::span<const Line> board : boards) {
        gaps.push_back(gapOf({rest, board.data()}, board.front().followsBlank));
        collection.levels << levelOf(board, quota);
        rest = board.data() + board.size();
    }
    gaps.push_back(gapOf({rest, lines.data() + lines.size()}, true));

    std::vector<Heading> headings = takeHeadings(gaps, collection.levels, quota);
    readFileNotes(collection, gaps.front().lines);
    const QString game = otherGameIn(collection.notes);
    for (std::size_t index = 0; index < headings.size(); ++index) {
        Entry& level = collection.levels[static_cast<qsizetype>(index)];
        markAsOtherGame(level, game);
        describe(level, std::move(headings[index]), gaps[index + 1], quota);
    }
    return collection;
}

} // namespace quartet::sokoban
