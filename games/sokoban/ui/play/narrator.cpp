#include "games/sokoban/ui/play/narrator.h"

#include <QStringList>

namespace quartet::sokoban {
namespace {

constexpr int longestList = 10;

bool hasPlacedCrate(const Game& game) {
    const Move move = game.lastEvent().move;
    return move.pushed && game.board().goals.contains(game.keeper() + move.direction);
}

} // namespace

std::optional<Cue> Narrator::cueFor(const Game& game) {
    switch (game.lastEvent().kind) {
    case Event::Kind::Moved:
        if (hasPlacedCrate(game)) {
            return Cue{Sound::Goal, game.placedCount() - 1};
        }
        return Cue{game.lastEvent().move.pushed ? Sound::Bump : Sound::Step};
    case Event::Kind::Blocked:
        return Cue{Sound::Blocked};
    case Event::Kind::Undid:
    case Event::Kind::Jumped:
    case Event::Kind::Restarted:
        return Cue{Sound::Undo};
    default:
        return std::nullopt;
    }
}

QString Narrator::deedOf(const Game& game) {
    const auto [kind, move] = game.lastEvent();
    const QString way = nameOf(move.direction);
    switch (kind) {
    case Event::Kind::Moved:
        if (hasPlacedCrate(game)) {
            return tr("Pushed a crate %1 onto a goal: %L2 of %L3 in place.")
                .arg(way)
                .arg(game.placedCount())
                .arg(game.boxCount());
        }
        return (move.pushed ? tr("Pushed a crate %1.") : tr("Walked %1.")).arg(way);
    case Event::Kind::Blocked:
        return (move.pushed ? tr("The crate cannot go %1.") : tr("The way %1 is blocked."))
            .arg(way);
    case Event::Kind::Undid:
    case Event::Kind::Jumped:
        return tr("Back at move %L1.").arg(game.moves());
    case Event::Kind::Restarted:
        return tr("Back at the start.");
    default:
        return {};
    }
}

QString Narrator::describeMove(const Game& game) {
    QString deed = deedOf(game);
    if (deed.isEmpty() || game.isSolved() || game.lastEvent().kind == Event::Kind::Blocked) {
        return deed;
    }
    return deed + ' ' + surroundings(game);
}

QString Narrator::surroundings(const Game& game) {
    QString text = tr("At %1. Up: %2. Right: %3. Down: %4. Left: %5.").arg(nameOf(game.keeper()));
    for (const Direction way : allDirections) {
        text = text.arg(contentOf(game, game.keeper() + way));
    }
    return text;
}

QString Narrator::describePosition(const Game& game) {
    const Board& board = game.board();
    QList<Cell> crates;
    QList<Cell> goals;
    board.size.forEachCell([&](Cell cell) {
        const bool isCrate = game.boxes().contains(cell);
        if (board.floor.contains(cell) && isCrate != board.goals.contains(cell)) {
            (isCrate ? crates : goals) << cell;
        }
    });
    if (crates.isEmpty()) {
        return surroundings(game);
    }
    return surroundings(game) + ' ' +
           tr("Loose crates: %1. Free goals: %2.").arg(listOf(crates), listOf(goals));
}

QString Narrator::describe(const Route& route) {
    const QString push =
        tr("Push the crate at %1: %2.").arg(nameOf(route.box), legsOf(route.pushes));
    return route.walk.empty() ? push
                              : push + ' ' + tr("To get behind it: %1.").arg(legsOf(route.walk));
}

QString Narrator::nameOf(Direction direction) {
    return QStringList{tr("up"), tr("right"), tr("down"), tr("left")}.at(
        static_cast<int>(direction));
}

QString Narrator::nameOf(Cell square) {
    return tr("column %1, row %2").arg(square.x + 1).arg(square.y + 1);
}

QString Narrator::contentOf(const Game& game, Cell square) {
    if (!game.board().floor.contains(square)) {
        return tr("wall");
    }
    const bool isGoal = game.board().goals.contains(square);
    if (game.boxes().contains(square)) {
        return isGoal ? tr("crate on a goal") : tr("crate");
    }
    return isGoal ? tr("goal") : tr("floor");
}

QString Narrator::listOf(const QList<Cell>& squares) {
    QStringList names;
    for (const Cell square : squares.mid(0, longestList)) {
        names << nameOf(square);
    }
    if (squares.size() > longestList) {
        names << tr("and %L1 more").arg(squares.size() - longestList);
    }
    return names.join("; ");
}

QString Narrator::legsOf(const std::vector<Direction>& moves) {
    QStringList legs;
    for (auto first = moves.begin(); first != moves.end();) {
        const auto end =
            std::find_if(first, moves.end(), [&](Direction way) { return way != *first; });
        legs << nameOf(*first) + ' ' + QString::number(end - first);
        first = end;
    }
    return legs.join(", ");
}

} // namespace quartet::sokoban
