#include "games/sokoban/ui/play/narrator.h"

#include <QStringList>

namespace quartet::sokoban {
namespace {

constexpr int longestList = 10;

} // namespace

bool Narrator::hasPlacedCrate() const {
    const std::optional<Cell> crate = game_.movedBox();
    return crate && game_.board().goals.contains(*crate);
}

std::optional<Cue> Narrator::cue() const {
    switch (game_.lastEvent().kind) {
    case Event::Kind::Moved:
        if (hasPlacedCrate()) {
            return Cue{Sound::Goal, game_.line().placedCount() - 1};
        }
        return Cue{game_.lastEvent().move.pushed ? Sound::Bump : Sound::Step};
    case Event::Kind::Blocked:
        return Cue{Sound::Blocked};
    case Event::Kind::Undid:
    case Event::Kind::Jumped:
    case Event::Kind::Restarted:
    case Event::Kind::Turned:
        return Cue{Sound::Undo};
    default:
        return std::nullopt;
    }
}

QString Narrator::deed() const {
    const auto [kind, move] = game_.lastEvent();
    const QString way = nameOf(move.direction);
    switch (kind) {
    case Event::Kind::Moved:
        return moveMade();
    case Event::Kind::Blocked:
        return (move.pushed ? tr("The crate cannot go %1.") : tr("The way %1 is blocked."))
            .arg(way);
    case Event::Kind::Undid:
    case Event::Kind::Jumped:
        return tr("Back at move %L1.").arg(game_.moves());
    case Event::Kind::Restarted:
        return tr("Back at the start.");
    case Event::Kind::Turned:
        return game_.isReversed() ? tr("Playing in reverse.") : tr("Playing forwards.");
    case Event::Kind::Joined:
        return tr("Forwards and reverse have met.");
    default:
        return {};
    }
}

QString Narrator::moveMade() const {
    const Move move = game_.lastEvent().move;
    const QString way = nameOf(move.direction);
    if (hasPlacedCrate()) {
        return (game_.isReversed() ? tr("Pulled a crate %1 onto a goal: %L2 of %L3 in place.")
                                   : tr("Pushed a crate %1 onto a goal: %L2 of %L3 in place."))
            .arg(way)
            .arg(game_.line().placedCount())
            .arg(game_.line().boxCount());
    }
    if (!move.pushed) {
        return tr("Walked %1.").arg(way);
    }
    return (game_.isReversed() ? tr("Pulled a crate %1.") : tr("Pushed a crate %1.")).arg(way);
}

QString Narrator::describeMove() const {
    QString done = deed();
    if (done.isEmpty() || game_.isSolved() || game_.lastEvent().kind == Event::Kind::Blocked) {
        return done;
    }
    return done + ' ' + surroundings();
}

QString Narrator::surroundings() const {
    QString text = tr("At %1. Up: %2. Right: %3. Down: %4. Left: %5.").arg(nameOf(game_.keeper()));
    for (const Direction way : allDirections) {
        text = text.arg(contentOf(game_.keeper() + view_.inverse().apply(way)));
    }
    return text;
}

QString Narrator::describePosition() const {
    const Board& board = game_.board();
    QList<Cell> crates;
    QList<Cell> goals;
    board.size.forEachCell([&](Cell cell) {
        const bool isCrate = game_.boxes().contains(cell);
        if (board.floor.contains(cell) && isCrate != board.goals.contains(cell)) {
            (isCrate ? crates : goals) << cell;
        }
    });
    if (crates.isEmpty()) {
        return surroundings();
    }
    return surroundings() + ' ' +
           tr("Loose crates: %1. Free goals: %2.").arg(listOf(crates), listOf(goals));
}

QString Narrator::describe(const Route& route) const {
    const bool pulls = game_.isReversed();
    const QString push = (pulls ? tr("Pull the crate at %1: %2.") : tr("Push the crate at %1: %2."))
                             .arg(nameOf(route.box), legsOf(route.pushes));
    const QString walk =
        pulls ? tr("To get to it, without pulling: %1.") : tr("To get behind it: %1.");
    return route.walk.empty() ? push : push + ' ' + walk.arg(legsOf(route.walk));
}

QString Narrator::nameOf(Direction direction) const {
    return QStringList{tr("up"), tr("right"), tr("down"), tr("left")}.at(
        static_cast<int>(view_.apply(direction)));
}

QString Narrator::nameOf(Cell square) const {
    const Cell shown = view_.apply(square, game_.board().size);
    return tr("column %1, row %2").arg(shown.x + 1).arg(shown.y + 1);
}

QString Narrator::contentOf(Cell square) const {
    if (!game_.board().floor.contains(square)) {
        return tr("wall");
    }
    const bool isGoal = game_.board().goals.contains(square);
    if (game_.boxes().contains(square)) {
        return isGoal ? tr("crate on a goal") : tr("crate");
    }
    return isGoal ? tr("goal") : tr("floor");
}

QString Narrator::listOf(const QList<Cell>& squares) const {
    QStringList names;
    for (const Cell square : squares.mid(0, longestList)) {
        names << nameOf(square);
    }
    if (squares.size() > longestList) {
        names << tr("and %L1 more").arg(squares.size() - longestList);
    }
    return names.join("; ");
}

QString Narrator::legsOf(const std::vector<Direction>& moves) const {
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
