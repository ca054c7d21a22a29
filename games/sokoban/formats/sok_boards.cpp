#include "games/sokoban/formats/sok_boards.h"

#include "games/sokoban/formats/run_length.h"
#include "games/sokoban/formats/symbols.h"
#include "games/sokoban/rules/board.h"

namespace quartet::sokoban {
namespace {

using Kind = TextLine::Kind;
using Position = TextLines::const_iterator;

constexpr Symbols pieces("@+$*.pPbB");
constexpr Symbols keepers("@+pP");
constexpr Symbols letters("pPbB");

bool hasWall(const TextLine& line) {
    return line.kind == Kind::Row || line.kind == Kind::DamagedRow;
}

bool isExactRow(const TextLine& line) {
    return exactValue(line, u"Row").has_value();
}

/// A line that is a row if it lies within a board, and text if it lies between two.
bool isSeam(const TextLine& line) {
    const QStringView text = line.text.trimmed();
    return line.kind == Kind::WallessRow ||
           (line.kind == Kind::Text && (text.startsWith(u'#') || text.endsWith(u'#')));
}

/// What a run of rows holds.
struct Contents {
    void add(std::span<const TextLine> rows) {
        for (const TextLine& line : rows) {
            if (line.kind == Kind::Text) {
                hasPiece = hasPiece || line.text.contains(u'$');
                continue;
            }
            hasPiece = hasPiece || pieces.occurIn(line.text);
            hasKeeper = hasKeeper || keepers.occurIn(line.text);
            hasLetter = hasLetter || letters.occurIn(line.text);
            width = std::max(width, line.text.size());
        }
    }

    bool hasPiece = false;
    bool hasKeeper = false;
    bool hasLetter = false;
    qsizetype width = 0;
};

/// The end of the lines from `first` that are all `wanted`, with no blank line before any.
template <typename Wanted>
Position endOfRun(Position first, Position end, Wanted wanted) {
    return std::find_if(first, end,
                        [&](const TextLine& line) { return line.followsBlank || !wanted(line); });
}

/// Whether a row without a wall, at the top or bottom of a board, is part of it.
bool isFringe(const TextLine& line, const Contents& board) {
    if (line.kind != Kind::WallessRow || (letters.occurIn(line.text) && !board.hasLetter)) {
        return false;
    }
    constexpr Symbols floor(" -_\t|0123456789");
    constexpr Symbols placedBoxes("*B");
    constexpr Symbols movers("@$");
    const QStringView core = floor.trimmedFrom(line.text);
    const bool isRuleOfStars = core.size() > board.width && placedBoxes.makeUp(core);
    return movers.occurIn(core) || (!core.isEmpty() && !isRuleOfStars &&
                                    placedBoxes.has(core.front()) && placedBoxes.has(core.back()));
}

/// The end of the rows that start at `first`, across any seam that does not part two boards.
Position endOfRows(Position first, Position end, Contents& contents) {
    auto last = endOfRun(first + 1, end, hasWall);
    contents.add({first, last});
    while (true) {
        const auto resumed = endOfRun(last, end, isSeam);
        const auto further = endOfRun(resumed, end, hasWall);
        if (further == resumed) {
            return last;
        }
        Contents below;
        below.add({resumed, further});
        constexpr Symbols wallOrFloor("#-_ ");
        const auto isOuterWall = [&](const TextLine& line) {
            return wallOrFloor.makeUp(line.text) && line.text.contains(u"###");
        };
        const bool bothAreWalledOff = contents.hasPiece && below.hasPiece &&
                                      isOuterWall(*(last - 1)) && isOuterWall(*resumed);
        if ((contents.hasKeeper && below.hasKeeper) ||
            (bothAreWalledOff && last->kind == Kind::Text && !last->text.endsWith(u'#'))) {
            return last;
        }
        contents.add({last, further});
        last = further;
    }
}

bool passesLimit(const TextLine& line) {
    const RunLengths measure = measureRunLengths(line.text);
    return measure.fault == RunLengths::Fault::TooDeep ||
           (measure.length > Board::longestSide && digits.occurIn(line.text));
}

bool isBoard(std::span<const TextLine> rows, const Contents& contents) {
    if (std::ranges::find(rows, Kind::Row, &TextLine::kind) == rows.end()) {
        return false;
    }
    const bool hasSeveralRows = rows.size() > 1 || rows.front().text.contains(u'|');
    return (hasSeveralRows ? contents.hasPiece : contents.hasKeeper) ||
           std::ranges::any_of(rows, passesLimit);
}

} // namespace

std::vector<std::span<const TextLine>> findBoards(const TextLines& lines, ReadQuota& quota) {
    std::vector<std::span<const TextLine>> boards;
    auto unclaimed = lines.begin();
    const auto claim = [&](Position first, Position last) {
        quota.spendOnLevel();
        boards.emplace_back(first, last);
        unclaimed = last;
    };
    for (auto first = lines.begin(), last = first; first != lines.end(); first = last) {
        last = first + 1;
        if (isExactRow(*first)) {
            last = endOfRun(last, lines.end(), isExactRow);
            claim(first, last);
        } else if (hasWall(*first)) {
            Contents contents;
            last = endOfRows(first, lines.end(), contents);
            const auto belongs = [&](const TextLine& line) { return isFringe(line, contents); };
            while (first != unclaimed && !first->followsBlank && belongs(*(first - 1))) {
                --first;
            }
            last = endOfRun(last, lines.end(), belongs);
            if (isBoard({first, last}, contents)) {
                claim(first, last);
            }
        }
    }
    return boards;
}

} // namespace quartet::sokoban
