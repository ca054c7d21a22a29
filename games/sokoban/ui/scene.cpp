#include "games/sokoban/ui/scene.h"

#include <QPainterPath>

#include <numbers>

namespace quartet::sokoban {
namespace {

constexpr double pi = std::numbers::pi;

/// How far the keeper, and any crate that moved with them, still is from where the rules have it.
QPointF lagOf(const Event& event, double fraction) {
    const QPointF way = toPoint(offset(event.move.direction));
    // Gentler than the usual easing, so that steps from a held key join into one walk.
    const double left = std::pow(1 - fraction, 1.6);
    switch (event.kind) {
    case Event::Kind::Moved:
        return -way * left;
    case Event::Kind::Undid:
        return way * left;
    case Event::Kind::Blocked:
        return way * 0.09 * std::sin(fraction * pi);
    default:
        return {};
    }
}

std::optional<Cell> movedCrate(const Game& game) {
    const Event event = game.lastEvent();
    if (event.move.pushed && event.kind != Event::Kind::Blocked) {
        return game.keeper() + event.move.direction;
    }
    return std::nullopt;
}

/// Sparks around a crate that has just arrived on a goal.
void paintSparks(QPainter& painter, Cell crate, double progress) {
    constexpr int sparks = 8;
    for (int spark = 0; spark < sparks && progress > 0 && progress < 1; ++spark) {
        const double angle = (spark + 0.5) * 2 * pi / sparks;
        const QPointF place = toPoint(crate) + QPointF(std::cos(angle), std::sin(angle)) *
                                                   (0.5 + 0.32 * easeOut(progress));
        const double size = 0.13 * (1 - progress);
        painter.fillPath(starPath(4, size, size * 0.36).translated(place), QColor(0xFFC933));
    }
}

} // namespace

void Scene::follow(const Game& game) {
    const Event event = game.lastEvent();
    if (event.kind != Event::Kind::None) {
        facing_ = event.move.direction;
    } else if (game.moves() == 0) {
        facing_ = Direction::Down;
    }
}

CrateState Scene::stateOf(Cell crate, const Game& game) const {
    if (game.board().goals.contains(crate)) {
        return CrateState::Placed;
    }
    return stuck_.isStuck(crate, game.boxes()) ? CrateState::Stuck : CrateState::Loose;
}

bool Scene::hasStuckCrate(const Game& game) const {
    bool found = false;
    game.board().size.forEachCell([&](Cell cell) {
        found = found || (game.boxes().contains(cell) && stuck_.isStuck(cell, game.boxes()));
    });
    return found;
}

KeeperPose Scene::keeperPose(const Game& game, const Frame& frame) const {
    const double seconds = toSeconds(frame.sinceStep);
    if (game.isSolved() && seconds > 0.3) {
        return {.cheer = easeOutBack((seconds - 0.3) / 0.25)};
    }
    const Event event = game.lastEvent();
    const bool walked = event.kind == Event::Kind::Moved || event.kind == Event::Kind::Undid;
    const bool pushed = event.move.pushed && event.kind != Event::Kind::Undid;
    const double foot = game.moves() % 2 == 0 ? 1 : -1;
    return {.facing = facing_,
            .stride = walked ? foot * std::sin(frame.fraction * pi) : 0,
            .lean = pushed ? 1 - easeOut((seconds - 0.26) / 0.18) : 0};
}

void Scene::paint(QPainter& painter, QSize size, const GridLayout& layout, const Game& game,
                  const Frame& frame, const Theme& theme) {
    painter.drawPixmap(0, 0, warehouse_.get({size, layout, theme.isDark}, [&] {
        return paintWarehouse(size, game.board(), layout, theme);
    }));
    paintPieces(painter, layout, game, frame);
}

void Scene::paintPieces(QPainter& painter, const GridLayout& layout, const Game& game,
                        const Frame& frame) {
    const auto& sprites = crates_.get(layout.cell, [&] {
        const auto sprite = [&](CrateState state) {
            return paintUnitSprite(layout.cell, [state](QPainter& on) { paintCrate(on, state); });
        };
        return std::array{sprite(CrateState::Loose), sprite(CrateState::Placed),
                          sprite(CrateState::Stuck)};
    });
    const QPointF lag = lagOf(game.lastEvent(), frame.fraction);
    const std::optional<Cell> moved = movedCrate(game);
    game.board().size.forEachCell([&](Cell cell) {
        if (game.boxes().contains(cell)) {
            const QPoint shift = cell == moved ? (lag * layout.cell).toPoint() : QPoint();
            painter.drawPixmap(layout.rectOf(cell).topLeft() + shift,
                               sprites.at(static_cast<std::size_t>(stateOf(cell, game))));
        }
    });

    const PainterScope scope(painter);
    layout.useCellUnits(painter);
    const double seconds = toSeconds(frame.sinceStep);
    if (moved && game.lastEvent().kind == Event::Kind::Moved &&
        game.board().goals.contains(*moved)) {
        paintSparks(painter, *moved, (seconds - 0.08) / 0.36);
    }
    const double hops = game.isSolved() ? clamp01((seconds - 0.3) / 0.7) * 2 : 0;
    painter.translate(toPoint(game.keeper()) + lag -
                      QPointF(0, 0.14 * std::abs(std::sin(hops * pi))));
    paintKeeper(painter, keeperPose(game, frame));
}

QPixmap paintThumbnail(const Board& board, QSize size, const Theme& theme) {
    return paintSprite(size, [&](QPainter& painter) {
        const GridLayout layout =
            GridLayout::fit(board.size, {QPoint(), size}, 0, size.height() / 6);
        paintRoom(painter, board, layout, theme);
        Scene(board).paintPieces(painter, layout, Game(board), {});
    });
}

} // namespace quartet::sokoban
