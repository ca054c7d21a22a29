#include "games/sokoban/formats/line_text.h"

#include "common/core/action.h"
#include "games/sokoban/formats/faults.h"
#include "games/sokoban/formats/lurd.h"
#include "games/sokoban/rules/routes.h"

namespace quartet::sokoban {
namespace {

Move moveFor(QChar letter) {
    const char text = letter.toLatin1();
    return {directionFromLetter({&text, 1}).value_or(Direction::Up), letter.isUpper()};
}

[[noreturn]] void refuseMove(qsizetype number) {
    refuse(FileMessages::tr("The moves do not fit this level: from its start, move %L1 is blocked.")
               .arg(number));
}

/// Other programs jump over walls too, so only where the steps end matters.
void jump(Line& line, QStringView steps) {
    Cell landing = line.keeper();
    for (const QChar letter : steps) {
        landing = letter == u'*' ? landing : landing + moveFor(letter).direction;
    }
    const auto climb = line.board().floor.contains(landing) ? walkTo(line, landing) : std::nullopt;
    if (!climb) {
        refuseMove(steps.size());
    }
    for (const Direction step : *climb) {
        line.walk({step});
    }
}

} // namespace

bool isReverseText(QStringView lurd) {
    return lurd.contains(u'[');
}

Line readLine(const Board& level, QStringView lurd) {
    const bool isReverse = isReverseText(lurd);
    const QString letters = expandedLurd(lurd.toString().remove(u'[').remove(u']'));
    Line line(level, isReverse ? Course::Reverse : Course::Forward);
    qsizetype index = 0;
    if (isReverse) {
        index = std::ranges::find_if(letters, [](QChar letter) { return letter.isUpper(); }) -
                letters.begin();
        jump(line, QStringView(letters).first(index));
    }
    std::optional<int> position;
    if (QStringView(letters).first(index).contains(u'*')) {
        position = letters.startsWith(u'*') ? 0 : line.moves();
    }
    for (; index < letters.size(); ++index) {
        if (letters[index] == u'*') {
            position = line.moves();
            continue;
        }
        const Move move = moveFor(letters[index]);
        if (const Event event = line.walk(move);
            event.kind == Event::Kind::Blocked || (isReverse && event.move.pushed != move.pushed)) {
            refuseMove(index + (position ? 0 : 1));
        }
    }
    line.seek(position.value_or(line.moves()));
    return line;
}

QString textOf(const Line& line) {
    const bool isReverse = line.course() == Course::Reverse;
    QString text;
    for (const Move& move : line.history()) {
        text += QLatin1Char(
            letterOf(move.direction, move.pushed ? LetterCase::Upper : LetterCase::Lower));
    }
    const qsizetype jumped =
        std::ranges::find_if(line.history(), &Move::pushed) - line.history().begin();
    if (isReverse) {
        text.insert(jumped, u']');
    }
    if (line.moves() < line.historyLength()) {
        text.insert(line.moves() + (isReverse && line.moves() >= jumped ? 1 : 0), u'*');
    }
    return isReverse ? u'[' + text : text;
}

} // namespace quartet::sokoban
