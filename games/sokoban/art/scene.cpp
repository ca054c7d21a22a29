#include "games/sokoban/art/scene.h"

#include "common/ui/theme/glyphs.h"

#include <QPainterPath>

#include <numbers>

namespace quartet::sokoban {
namespace {

constexpr double pi = std::numbers::pi;

/// How far the keeper, and any crate that moved with them, still is from where the rules have it.
QPointF lagOf(const Event& event, const Frame& frame, Orientation view) {
    const double fraction = frame.fraction;
    const QPointF way = toPoint(offset(view.apply(event.move.direction)));
    // Gentler than the usual easing, so that steps from a held key join into one walk.
    const double left = std::pow(1 - fraction, 1.6);
    switch (event.kind) {
    case Event::Kind::Moved:
        return -way * left;
    case Event::Kind::Undid:
        return way * left;
    case Event::Kind::Blocked:
        return frame.reducedMotion ? QPointF() : way * 0.09 * std::sin(fraction * pi);
    default:
        return {};
    }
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

QColor routeColour() {
    return {0x5CD6FF};
}

void paintTarget(QPainter& painter) {
    fillCircle(painter, {}, 0.14, QColor(0x10303F));
    fillCircle(painter, {}, 0.1, routeColour());
}

void paintDeadSquare(QPainter& painter) {
    painter.fillRect(QRectF(-0.5, -0.5, 1, 1), QColor(90, 0, 0, 45));
    paintGlyph(painter, Glyph::Close, {-0.22, -0.22, 0.44, 0.44}, QColor(215, 80, 70, 190));
}

void paintOtherCrate(QPainter& painter) {
    QPen pen(QColor(0x7B3FE4), 0.06, Qt::DashLine, Qt::FlatCap);
    pen.setDashPattern({2.4, 1.5});
    painter.setPen(pen);
    painter.drawRoundedRect(QRectF(-0.42, -0.42, 0.84, 0.84), 0.12, 0.12);
}

/// A ring round the box that is picked up and, if the pointer is on a target, its way there.
void paintRoute(QPainter& painter, const BoardLayout& layout, const BoxRoutes& routes,
                std::optional<Cell> aim) {
    const PainterScope scope(painter);
    layout.useCellUnits(painter);
    const auto ring = [&](Cell cell) {
        QPainterPath path;
        path.addRoundedRect(QRectF(-0.465, -0.485, 0.93, 0.95).translated(toPoint(cell)), 0.105,
                            0.105);
        painter.strokePath(path, roundPen(routeColour(), 0.07));
    };
    ring(routes.box());
    if (aim && routes.targets().contains(*aim)) {
        Cell cell = routes.box();
        painter.setPen(roundPen(routeColour(), 0.1));
        for (const Direction push : routes.pushesTo(*aim)) {
            painter.drawLine(toPoint(cell), toPoint(cell + push));
            cell = cell + push;
        }
        ring(*aim);
    }
}

/// A hint is bright on a dark casing, so that it shows on any floor and without its colour.
std::array<QPen, 2> advicePens() {
    return {roundPen(QColor(0x10303F), 0.125), roundPen(routeColour(), 0.065)};
}

void paintAdvisedStep(QPainter& painter) {
    fillCircle(painter, {}, 0.075, QColor(0x10303F));
    fillCircle(painter, {}, 0.05, Qt::white);
}

/// The keeper's way to the crate, with a dot in each square and one between each two.
void paintAdvisedWalk(QPainter& painter, const BoardLayout& layout, Cell keeper, const Route& route,
                      const Sprite& dot) {
    for (const Direction way : route.walk) {
        const QPoint from = layout.rectOf(keeper).topLeft();
        keeper = keeper + way;
        const QPoint to = layout.rectOf(keeper).topLeft();
        dot.copyTo(painter, (from + to) / 2);
        dot.copyTo(painter, to);
    }
}

/// The crate's arrows and destination.
void paintAdvisedPushes(QPainter& painter, const BoardLayout& layout, const Route& route) {
    const PainterScope scope(painter);
    layout.useCellUnits(painter);
    QList<QPolygonF> lines;
    Cell box = route.box;
    const Cell end = route.end();
    for (const Direction push : route.pushes) {
        box = box + push;
        const QPointF ahead = toPoint(offset(push));
        const QPointF aside = toPoint(offset(clockwise(push)));
        const QPointF tip = toPoint(box) - ahead * 0.1;
        lines.append(QList{toPoint(box - push), box == end ? tip : toPoint(box)});
        lines.append(QList{tip - (ahead + aside) * 0.15, tip, tip - (ahead - aside) * 0.15});
    }

    // Four corners frame the square where it ends.
    for (const Direction side : allDirections) {
        const QPointF out = toPoint(offset(side));
        const QPointF along = toPoint(offset(clockwise(side)));
        const QPointF corner = toPoint(box) + (out + along) * 0.39;
        lines.append(QList{corner - out * 0.16, corner, corner - along * 0.16});
    }
    for (const QPen& pen : advicePens()) {
        painter.setPen(pen);
        for (const QPolygonF& line : std::as_const(lines)) {
            painter.drawPolyline(line);
        }
    }
}

void paintAdvisedRing(QPainter& painter) {
    for (const QPen& pen : advicePens()) {
        painter.setPen(pen);
        painter.drawRoundedRect(QRectF(-0.48, -0.5, 0.96, 0.98), 0.14, 0.14);
    }
}

} // namespace

void Scene::follow(const Game& game) {
    const Event event = game.lastEvent();
    const bool hasTurned = event.kind == Event::Kind::Turned;
    if (!hasTurned && event.kind != Event::Kind::None && event.kind != Event::Kind::Helped) {
        const bool pulls = game.isReversed() && event.move.pushed;
        facing_ = pulls ? opposite(event.move.direction) : event.move.direction;
    } else if (hasTurned || game.moves() == 0) {
        facing_.reset();
    }
}

const Scene::Sprites& Scene::spritesFor(int side) {
    return sprites_.get(side, [side] {
        const auto crate = [side](CrateState state) {
            return paintUnitSprite(side, [state](QPainter& on) { paintCrate(on, state); });
        };
        return Sprites{
            {crate(CrateState::Loose), crate(CrateState::Placed), crate(CrateState::Stuck)},
            paintUnitSprite(side, paintTarget),
            paintUnitSprite(side, paintDeadSquare),
            paintUnitSprite(side, paintOtherCrate),
            Sprite::forCell(side, 0.09, paintAdvisedStep),
            Sprite::forCell(side, 0.57, paintAdvisedRing)};
    });
}

KeeperPose Scene::keeperPose(const Game& game, const Frame& frame, Orientation view) const {
    const double seconds = toSeconds(frame.sinceStep);
    if (game.isSolved() && seconds > 0.3) {
        return {.cheer = frame.reducedMotion ? 1 : easeOutBack((seconds - 0.3) / 0.25)};
    }
    const Event event = game.lastEvent();
    const bool walked = event.kind == Event::Kind::Moved || event.kind == Event::Kind::Undid;
    const bool pushed = event.move.pushed && event.kind != Event::Kind::Undid;
    const double foot = game.moves() % 2 == 0 ? 1 : -1;
    return {.facing = facing_ ? view.apply(*facing_) : Direction::Down,
            .stride = walked ? foot * std::sin(frame.fraction * pi) : 0,
            .lean = pushed ? 1 - easeOut((seconds - 0.26) / 0.18) : 0};
}

QPixmap Scene::paintBackdrop(QSize size, const BoardLayout& layout, const Game& game,
                             const Theme& theme, const Marks& marks) {
    const QRect area({}, size);
    QPixmap backdrop = ground_.get({size, theme.isDark}, [&] { return paintGround(size, theme); });
    QPainter painter(&backdrop);
    if (game.isReversed()) {
        painter.fillRect(area, QColor(110, 70, 230, 56));
    }
    room_.paint(painter, area, layout.orientation.apply(game.board()), layout.grid, theme);
    layout.forEachCellIn(area, [&](Cell cell, QPoint corner) {
        if (marks.deadSquares != nullptr && marks.deadSquares->isDead(cell)) {
            painter.drawPixmap(corner, spritesFor(layout.grid.cell).deadSquare);
        }
    });
    return backdrop;
}

/// Outlines where its crates stand, once it has moved any, since that is where to meet it.
void Scene::paintOtherCourse(QPainter& painter, const QRect& area, const BoardLayout& layout,
                             const Game& game) {
    const std::optional<Line>& reverse = game.reverse();
    const Line& other = reverse && !game.isReversed() ? *reverse : game.forward();
    if (!reverse || other.pushes() == 0) {
        return;
    }
    layout.forEachCellIn(area, [&](Cell cell, QPoint corner) {
        if (other.boxes().contains(cell) && other.board().floor.contains(cell)) {
            painter.drawPixmap(corner, spritesFor(layout.grid.cell).otherCrate);
        }
    });
}

void Scene::paint(QPainter& painter, QSize size, const BoardLayout& layout, const Game& game,
                  const Frame& frame, const Theme& theme, const Marks& marks) {
    const QRect area({}, size);
    const Sprites& sprites = spritesFor(layout.grid.cell);
    painter.drawPixmap(
        0, 0,
        backdrop_.get(
            {size, layout, theme.isDark, marks.deadSquares != nullptr, game.line().course()},
            [&] { return paintBackdrop(size, layout, game, theme, marks); }));
    const std::optional<Route>& advised = marks.advised;
    if (advised) {
        paintAdvisedWalk(painter, layout, game.keeper(), *advised, sprites.advisedStep);
        paintAdvisedPushes(painter, layout, *advised);
    }
    paintOtherCourse(painter, area, layout, game);
    paintPieces(painter, area, layout, game, frame, marks);
    if (advised) {
        const QPointF lag = game.movedBox() == advised->box
                                ? lagOf(game.lastEvent(), frame, layout.orientation)
                                : QPointF();
        sprites.advisedRing.copyTo(painter, layout.rectOf(advised->box).topLeft() +
                                                (lag * layout.grid.cell).toPoint());
    }
    if (marks.routes != nullptr) {
        layout.forEachCellIn(area, [&](Cell cell, QPoint corner) {
            if (marks.routes->targets().contains(cell)) {
                painter.drawPixmap(corner, sprites.target);
            }
        });
        paintRoute(painter, layout, *marks.routes, marks.aim);
    }
}

void Scene::paintPieces(QPainter& painter, const QRect& area, const BoardLayout& layout,
                        const Game& game, const Frame& frame, const Marks& marks) {
    const Sprites& sprites = spritesFor(layout.grid.cell);
    const QPointF lag = lagOf(game.lastEvent(), frame, layout.orientation);
    const std::optional<Cell> moved = game.movedBox();
    CellSet stuck(marks.stuckBoxes.empty() ? GridSize() : game.board().size);
    for (const Cell box : marks.stuckBoxes) {
        stuck.insert(box);
    }
    layout.forEachCellIn(area, [&](Cell cell, QPoint corner) {
        if (game.boxes().contains(cell)) {
            const CrateState unplaced =
                stuck.contains(cell) ? CrateState::Stuck : CrateState::Loose;
            const CrateState state =
                game.board().goals.contains(cell) ? CrateState::Placed : unplaced;
            const QPoint shift = cell == moved ? (lag * layout.grid.cell).toPoint() : QPoint();
            painter.drawPixmap(corner + shift, sprites.crates.at(static_cast<std::size_t>(state)));
        }
    });

    const PainterScope scope(painter);
    layout.grid.useCellUnits(painter);
    const double seconds = toSeconds(frame.sinceStep);
    if (moved && !frame.reducedMotion && game.lastEvent().kind == Event::Kind::Moved &&
        game.board().goals.contains(*moved)) {
        paintSparks(painter, layout.shown(*moved), (seconds - 0.08) / 0.36);
    }
    const double hops =
        game.isSolved() && !frame.reducedMotion ? clamp01((seconds - 0.3) / 0.7) * 2 : 0;
    painter.translate(toPoint(layout.shown(game.keeper())) + lag -
                      QPointF(0, 0.14 * std::abs(std::sin(hops * pi))));
    paintKeeper(painter, keeperPose(game, frame, layout.orientation));
}

QPixmap Scene::thumbnail(const Board& board, QSize size, const Theme& theme) {
    // A board with more squares than the picture has pixels is painted larger, and then shrunk.
    const QRect area({}, size.expandedTo({board.size.width, board.size.height}));
    const QPixmap picture = paintSprite(area.size(), [&](QPainter& painter) {
        const GridLayout layout = GridLayout::fit(board.size, area, 0, size.height() / 6);
        Scene scene;
        scene.room_.paint(painter, area, board, layout, theme);
        scene.paintPieces(painter, area, {layout}, Game(board), {}, {});
    });
    return picture.scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace quartet::sokoban
