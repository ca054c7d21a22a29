#include "games/sokoban/formats/level_builder.h"

#include "common/storage/cause.h"
#include "games/sokoban/formats/faults.h"
#include "games/sokoban/formats/line_text.h"
#include "games/sokoban/formats/run_length.h"
#include "games/sokoban/formats/symbols.h"

#include <QRegularExpression>

namespace quartet::sokoban {
namespace {

constexpr qsizetype tabWidth = 8;
/// The largest board, with room to spare for indentation and padding.
constexpr qint64 longestDrawing = qint64{4} * Board::longestSide * Board::longestSide;

constexpr Symbols runLengthSymbols("0123456789()");

/// The usual symbol for a square, or 0 for a character that is none.
char usualSymbol(QChar character) {
    switch (character.unicode()) {
    case '#':
    case '@':
    case '+':
    case '$':
    case '*':
    case '.':
        return character.toLatin1();
    case 'p':
        return '@';
    case 'P':
        return '+';
    case 'b':
        return '$';
    case 'B':
        return '*';
    case ' ':
    case '-':
    case '_':
        return ' ';
    default:
        return 0;
    }
}

/// Rows in the usual symbols, with the line that each came from.
struct Drawing {
    /// Returns false if the row passes a limit.
    bool add(const WrittenRow& row) {
        const bool isPacked = runLengthSymbols.occurIn(row.text);
        const auto [fault, length] =
            isPacked ? measureRunLengths(row.text) : RunLengths{.length = row.text.size()};
        const bool isTooDeep = fault == RunLengths::Fault::TooDeep;
        if (isTooDeep || std::ssize(text) + std::max(length, row.text.size()) > longestDrawing) {
            problem = isTooDeep ? atLine(row.line, beyond(Limit::RunLengthDepth))
                                : atLine(lines.empty() ? row.line : lines.front(),
                                         beyond(Limit::BoardSide));
            return false;
        }
        const bool expands = isPacked && fault == RunLengths::Fault::None;
        addExpanded(expands ? expandRunLengths(row.text) : row.text, row.line);
        return true;
    }

    void addExpanded(QStringView squares, int line) {
        qsizetype rowStart = std::ssize(text);
        const auto endRow = [&] {
            text += '\n';
            lines.push_back(line);
            rowStart = std::ssize(text);
        };
        for (const QChar character : squares) {
            if (const char symbol = usualSymbol(character)) {
                text += symbol;
            } else if (character == u'|') {
                endRow();
            } else if (character == u'\t') {
                const qsizetype column = std::ssize(text) - rowStart;
                text.append(static_cast<std::size_t>(tabWidth - column % tabWidth), ' ');
            } else {
                text += ' ';
                complainOf(character, line);
            }
        }
        if (!squares.endsWith(u'|')) {
            endRow();
        }
    }

    void complainOf(QChar character, int line) {
        if (problem.isEmpty()) {
            const QChar shown = character.isPrint() ? character : QChar::ReplacementCharacter;
            problem = atLine(line, FileMessages::tr("“%1” is not a Sokoban square.").arg(shown));
        }
    }

    std::string text;
    std::vector<int> lines;
    QString problem;
};

/// Unfinished moves under such a title are no failed solution, since they never claimed to be one.
bool namesSavedGame(const QString& title) {
    static const QRegularExpression savedGame("snapshot|saved? ?game",
                                              QRegularExpression::CaseInsensitiveOption);
    return title.contains(savedGame);
}

} // namespace

Entry levelFrom(const QList<WrittenRow>& rows, ReadQuota& quota) {
    Drawing drawing;
    const bool fits =
        std::ranges::all_of(rows, [&](const WrittenRow& row) { return drawing.add(row); });
    Entry level = fits ? entryForRows(drawing.text, drawing.lines) : Entry{.line = rows[0].line};
    quota.spendOnSquaresOrMoves(std::max<qsizetype>(level.size.area(), std::ssize(drawing.text)));
    const bool isTooLarge =
        fits && level.rows.empty() && drawing.text.find_first_not_of(" \n") != std::string::npos;
    if (!drawing.problem.isEmpty() && !isTooLarge) {
        level.key.clear();
        level.problem = drawing.problem;
    }

    if (!drawing.problem.isEmpty() || isTooLarge) {
        for (const WrittenRow& row : rows) {
            level.rawRows << row.text;
        }
    }
    return level;
}

void BoardWeight::add(QStringView writtenRow) {
    ++writtenRows_;
    const bool isPacked = runLengthSymbols.occurIn(writtenRow);
    const auto [fault, length] =
        isPacked ? measureRunLengths(writtenRow) : RunLengths{.length = writtenRow.size()};
    if (fault != RunLengths::Fault::None || length_ + length > longestDrawing) {
        return;
    }
    length_ += length;
    constexpr Symbols floor(" -_\t\n");
    const QString expanded = isPacked ? expandRunLengths(writtenRow) : QString();
    for (const QStringView row : (isPacked ? QStringView(expanded) : writtenRow).tokenize(u'|')) {
        const qsizetype width = floor.trimmedFrom(row).size();
        width_ = std::max(width_, width);
        height_ += width > 0 ? 1 : 0;
    }
}

qsizetype BoardWeight::squares() const {
    constexpr qsizetype side = Board::longestSide;
    const qsizetype area = std::max(width_, height_) <= side ? width_ * height_ : 0;
    // The rows of a board that is too large are kept as they are, which is dear however short.
    return std::max({area, length_, (writtenRows_ - side) * side});
}

QString otherGameIn(const QString& notes) {
    // Other values tell where a level comes from, as in "Game: Boxxle".
    static const QRegularExpression otherGame(R"(^\h*game\h*:\h*((?:hex|tri|oct)oban|multiban))",
                                              QRegularExpression::CaseInsensitiveOption |
                                                  QRegularExpression::MultilineOption);
    return otherGame.match(notes).captured(1);
}

void markAsOtherGame(Entry& level, const QString& game) {
    if (!game.isEmpty()) {
        level.key.clear();
        level.problem =
            atLine(level.line, FileMessages::tr("The level is for %1, not Sokoban.").arg(game));
    }
}

SolutionChecker::Verdict SolutionChecker::offer(const QString& title, QStringView lurd, int line,
                                                const QString& notes) {
    constexpr Symbols moveSymbols("lurdLURD0123456789()* \t\r\n");
    const QString letters = lurd.toString().remove(u'[').remove(u']');
    if (!level_.isPlayable() || !moveSymbols.makeUp(letters) ||
        measureRunLengths(letters).fault == RunLengths::Fault::Malformed) {
        return Verdict::Refused;
    }
    // Spent first, since moves may be refused only after they have been expanded.
    const qint64 length = measureRunLengths(letters.simplified().remove(u' ')).length;
    // A replay copies the boxes and checks every square, at about the cost of a move for eight.
    quota_.spendOnSquaresOrMoves((length <= mostMoves + 1 ? length : 0) + level_.size.area() / 8);
    Moves moves;
    try {
        moves = readLurd(letters);
    } catch (const InvalidData& error) {
        level_.problem = atLine(line, causeOf(error));
        level_.hasRefusedMoves = true;
        return Verdict::Refused;
    }

    const Board& board = board_ ? *board_ : board_.emplace(level_.board());
    if (isReverseText(lurd)) {
        // A Line takes several times as long over a move as replayMoves() does.
        quota_.spendOnSquaresOrMoves(8 * length + level_.size.area());
        return offerReverse(board, {title, lurd.toString(), notes});
    }
    const Replayed replayed = replayMoves(board, std::span(moves.directions).first(moves.position));
    if (replayed.result != Replayed::Result::Unfinished || !namesSavedGame(title)) {
        level_.replays << replayed;
    }
    if (replayed.result == Replayed::Result::Solved) {
        moves.directions.resize(moves.position);
        level_.solutions.append({title, std::move(moves.directions), replayed.pushes, notes});
        return Verdict::Solution;
    }
    const bool hasTail = moves.position < moves.directions.size();
    if (moves.directions.empty() ||
        (hasTail ? replayMoves(board, moves.directions) : replayed).result ==
            Replayed::Result::Illegal) {
        return Verdict::Refused;
    }
    QString text = lurdOf(board, moves.directions);
    if (hasTail) {
        text.insert(static_cast<qsizetype>(moves.position), u'*');
    }
    level_.snapshots.append({title, text, notes});
    return Verdict::Snapshot;
}

SolutionChecker::Verdict SolutionChecker::offerReverse(const Board& board, Snapshot snapshot) {
    try {
        snapshot.moves = textOf(readLine(board, snapshot.moves));
    } catch (const InvalidData&) {
        return Verdict::Refused;
    }
    level_.snapshots << snapshot;
    return Verdict::Snapshot;
}

} // namespace quartet::sokoban
