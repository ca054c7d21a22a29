#include "games/snake/art/maze_art.h"

#include "games/snake/art/world_look.h"

#include <QPainterPath>

namespace quartet::snake {
namespace {

/// How much of a wall's front shows, in cells.
constexpr double wallHeight = 0.16;

/// All the cells of one terrain as one shape with round corners, in cell units.
QPainterPath shapeOf(const Maze& maze, Terrain terrain, double inset, double rounding) {
    const auto has = [&](Cell cell) {
        return maze.size().contains(cell) && maze[cell].terrain == terrain;
    };
    const double half = 0.5 - inset;
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    for (const Cell cell : maze.cellsOf(terrain)) {
        const QRectF core(toPoint(cell) - QPointF(half, half), QSizeF(2 * half, 2 * half));
        const bool joinsRight = has(cell + Direction::Right);
        const bool joinsDown = has(cell + Direction::Down);
        shape.addRoundedRect(core.adjusted(0, 0, joinsRight ? 1 : 0, 0), rounding, rounding);
        if (joinsDown) {
            const bool isBlock = joinsRight && has(cell + Direction::Right + Direction::Down);
            shape.addRoundedRect(core.adjusted(0, 0, isBlock ? 1 : 0, 1), rounding, rounding);
        }
    }
    return shape;
}

void decorate(QPainter& painter, const std::vector<Cell>& cells, double share,
              const WorldLook& look, WorldLook::Ornament ornament) {
    Random random(cells.size());
    for (const Cell cell : cells) {
        if (random.chance(share)) {
            const PainterScope scope(painter);
            painter.translate(toPoint(cell));
            ornament(painter, look, random);
        }
    }
}

void paintRipple(QPainter& painter, const WorldLook& /*look*/, Random& random) {
    QPainterPath ripple({-0.2, 0});
    ripple.quadTo(-0.1, 0.12, 0, 0);
    ripple.quadTo(0.1, 0.12, 0.2, 0);
    painter.strokePath(ripple.translated(0, random.between(-0.15, 0.15)),
                       roundPen(withAlpha(Qt::white, 0.55), 0.05));
}

void paintWater(QPainter& painter, const Maze& maze, const WorldLook& look, const Theme& theme) {
    const QColor water(theme.isDark ? 0x1B55A0 : 0x2268C4);
    painter.fillPath(shapeOf(maze, Terrain::Water, 0, 0.4), mix(water, Qt::white, 0.45));
    painter.fillPath(shapeOf(maze, Terrain::Water, 0.06, 0.35), water.darker(125));
    painter.fillPath(shapeOf(maze, Terrain::Water, 0.13, 0.3).translated(0, 0.05), water);
    decorate(painter, maze.cellsOf(Terrain::Water), 0.45, look, paintRipple);
}

void paintWalls(QPainter& painter, const Maze& maze, const WorldLook& look) {
    const QPainterPath shape = shapeOf(maze, Terrain::Wall, 0, look.rounding);
    painter.fillPath(shape.translated(0, 0.1), withAlpha(Qt::black, 0.15));
    painter.fillPath(shape, look.wallSide);
    const PainterScope scope(painter);
    painter.translate(0, -wallHeight);
    painter.fillPath(shape, look.wall);
    decorate(painter, maze.cellsOf(Terrain::Wall), 1, look, look.wallOrnament);
}

/// The floor fades out past each cell of the edge that is open, and an arrow points the way.
void paintOpenings(QPainter& painter, const Maze& maze, const WorldLook& look, const Theme& theme) {
    maze.size().forEachCell([&](Cell cell) {
        for (const Direction way : allDirections) {
            if (maze.size().contains(cell + way) || maze.isSolid(cell) ||
                maze.isSolid(maze.beside(cell, way))) {
                continue;
            }
            const PainterScope scope(painter);
            painter.translate(toPoint(cell));
            painter.rotate(90 * static_cast<int>(way));
            painter.setRenderHint(QPainter::Antialiasing, false);
            painter.fillRect(
                QRectF(-0.5, -1.1, 1, 0.6),
                verticalGradient(-1.1, -0.5,
                                 {{0, withAlpha(look.floor, 0)}, {1, withAlpha(look.floor, 0.8)}}));
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(roundPen(mix(look.floor, theme.text, 0.4), 0.06));
            painter.drawPolyline(QPolygonF({{-0.14, -0.68}, {0, -0.82}, {0.14, -0.68}}));
        }
    });
}

} // namespace

QPixmap paintMaze(QSize size, const GridLayout& layout, const Maze& maze, World world,
                  const Theme& theme) {
    const WorldLook look = WorldLook::of(world, theme);
    QPixmap ground(size);
    QPainter painter(&ground);
    painter.setRenderHint(QPainter::Antialiasing);
    QRadialGradient light(ground.rect().center(), std::max(size.width(), size.height()) * 0.7);
    light.setStops({{0.5, look.surround}, {1, theme.window}});
    painter.fillRect(ground.rect(), light);
    std::vector<Cell> cells;
    maze.size().forEachCell([&](Cell cell) {
        painter.fillRect(layout.rectOf(cell),
                         (cell.x + cell.y) % 2 == 0 ? look.floor : look.floorStripe);
        cells.push_back(cell);
    });
    layout.useCellUnits(painter);
    decorate(painter, cells, 0.09, look, look.floorOrnament);
    paintOpenings(painter, maze, look, theme);
    paintWater(painter, maze, look, theme);
    paintWalls(painter, maze, look);
    return ground;
}

} // namespace quartet::snake
