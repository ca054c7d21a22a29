#include "games/sokoban/formats/lurd.h"

#include "common/core/action.h"
#include "games/sokoban/formats/faults.h"
#include "games/sokoban/formats/limits.h"
#include "games/sokoban/formats/run_length.h"
#include "games/sokoban/formats/symbols.h"

namespace quartet::sokoban {
namespace {

/// In the order of Direction.
constexpr std::u16string_view letters = u"urdlURDL";

/// Walks through moves. Unlike Game it keeps no history and does not stop at a solved position,
/// which other programs' solutions may pass through.
class Walker {
public:
    enum class Step { Walked, Pushed, Blocked };

    explicit Walker(const Board& board)
        : board_(board), boxes_(board.boxes), keeper_(board.keeper) {}

    Step step(Direction direction) {
        const Cell next = keeper_ + direction;
        const Cell behind = next + direction;
        const bool pushes = boxes_.contains(next);
        if (!board_.floor.contains(next) ||
            (pushes && (!board_.floor.contains(behind) || boxes_.contains(behind)))) {
            return Step::Blocked;
        }
        keeper_ = next;
        if (!pushes) {
            return Step::Walked;
        }
        boxes_.erase(next);
        boxes_.insert(behind);
        return Step::Pushed;
    }

    bool hasPlacedEveryBox() const {
        bool placed = true;
        board_.size.forEachCell([&](Cell cell) {
            placed = placed && (!boxes_.contains(cell) || board_.goals.contains(cell) ||
                                !board_.floor.contains(cell));
        });
        return placed;
    }

private:
    const Board& board_;
    CellSet boxes_;
    Cell keeper_;
};

QString checkedSymbolsOf(QStringView text) {
    constexpr Symbols allowed("lurdLURD0123456789()*");
    QString symbols;
    for (const QChar character : text) {
        if (allowed.has(character)) {
            symbols += character;
        } else if (!character.isSpace() && character != QChar::ByteOrderMark) {
            refuse(FileMessages::tr("“%1” is not a move: use the letters l, u, r and d.")
                       .arg(character));
        }
    }
    return symbols;
}

} // namespace

QString expandedLurd(QStringView text) {
    const QString symbols = checkedSymbolsOf(text);
    const auto [fault, length] = measureRunLengths(symbols);
    if (fault == RunLengths::Fault::Malformed) {
        refuse(FileMessages::tr("The moves have a stray count or bracket."));
    }
    if (fault == RunLengths::Fault::TooDeep) {
        refuse(beyond(Limit::RunLengthDepth));
    }
    if (length - (symbols.contains(u'*') ? 1 : 0) > mostMoves) {
        refuse(beyond(Limit::Moves));
    }
    QString expanded = expandRunLengths(symbols);
    if (expanded.count(u'*') > 1) {
        refuse(FileMessages::tr("The moves mark more than one current position with “*”."));
    }
    return expanded;
}

Moves readLurd(QStringView text) {
    const QString expanded = expandedLurd(text);
    const qsizetype mark = expanded.indexOf(u'*');
    Moves moves{.position = static_cast<std::size_t>(mark < 0 ? expanded.size() : mark)};
    moves.directions.reserve(static_cast<std::size_t>(expanded.size()));
    for (const QChar letter : expanded) {
        if (letter != u'*') {
            moves.directions.push_back(
                allDirections.at(letters.find(letter.unicode()) % allDirections.size()));
        }
    }
    return moves;
}

QString reoriented(QString lurd, Orientation orientation) {
    for (QChar& character : lurd) {
        if (const std::size_t letter = letters.find(character.unicode()); letter < letters.size()) {
            const std::size_t way = letter % allDirections.size();
            character = letters[letter - way +
                                static_cast<std::size_t>(orientation.apply(allDirections.at(way)))];
        }
    }
    return lurd;
}

QString movesIn(const QString& pasted) {
    constexpr Symbols moveSymbols("lurdLURD0123456789()*[] \t\r");
    // A line with a slip in it still counts as moves, so that the slip is reported.
    const auto isMoves = [&](const QString& line) {
        return 4 * moveSymbols.countIn(line) >= 3 * line.size() && !line.trimmed().isEmpty();
    };
    QStringList moves;
    for (const QString& line : pasted.split(u'\n')) {
        if (const QString rest = moves.isEmpty() ? line.section(u':', -1) : line;
            isMoves(rest) && (!moves.isEmpty() || Symbols("lurdLURD[").occurIn(rest))) {
            moves << rest;
        } else if (!moves.isEmpty() && !line.trimmed().isEmpty()) {
            break;
        }
    }
    return moves.isEmpty() ? pasted : moves.join(u'\n');
}

Replayed replayMoves(const Board& board, std::span<const Direction> moves) {
    Walker walker(board);
    Replayed replayed;
    for (const Direction direction : moves) {
        const Walker::Step step = walker.step(direction);
        if (step == Walker::Step::Blocked) {
            replayed.result = Replayed::Result::Illegal;
            return replayed;
        }
        ++replayed.moves;
        replayed.pushes += step == Walker::Step::Pushed ? 1 : 0;
    }
    if (replayed.pushes > 0 && walker.hasPlacedEveryBox()) {
        replayed.result = Replayed::Result::Solved;
    }
    return replayed;
}

QString lettersOf(std::span<const Direction> moves) {
    QString text;
    for (const Direction direction : moves) {
        text += QLatin1Char(letterOf(direction));
    }
    return text;
}

QString lurdOf(const Board& board, std::span<const Direction> moves) {
    Walker walker(board);
    auto step = Walker::Step::Walked;
    QString text;
    text.reserve(std::ssize(moves));
    for (const Direction direction : moves) {
        if (step != Walker::Step::Blocked) {
            step = walker.step(direction);
        }
        const std::size_t capitals = step == Walker::Step::Pushed ? allDirections.size() : 0;
        text += QChar(letters[capitals + static_cast<std::size_t>(direction)]);
    }
    return text;
}

} // namespace quartet::sokoban
