#include "games/sokoban/editor/tiles.h"

#include "common/core/random.h"
#include "common/ui/theme/glyphs.h"
#include "games/sokoban/art/keeper_art.h"
#include "games/sokoban/art/warehouse_art.h"

#include <QHashFunctions>

namespace quartet::sokoban::editor {
namespace {

constexpr QRgb amber = 0xFFC933;
constexpr QRgb red = 0xD03A34;
constexpr QRgb blue = 0x2468C8;
constexpr QRgb ink = 0x2A1D1A;
/// Below this many pixels a square, grid lines would be all that one sees.
constexpr int smallestRuledSide = 6;

SquareLook lookOf(const Tile& tile) {
    return {.isFloor = tile.isFloor,
            .isGoal = tile.square.isGoal,
            .isWall = tile.square.piece == Piece::Wall,
            .walls = tile.walls,
            .grain = tile.grain};
}

void paintDisc(QPainter& painter, Glyph glyph, const QColor& colour) {
    fillCircle(painter, {}, 0.5, QColor(Qt::white));
    fillCircle(painter, {}, 0.43, colour);
    paintGlyph(painter, glyph, {-0.32, -0.32, 0.64, 0.64}, Qt::white);
}

void paintWarningSign(QPainter& painter) {
    const QPolygonF triangle({{0, -0.36}, {0.39, 0.32}, {-0.39, 0.32}});
    painter.setBrush(QColor(amber));
    for (const QPen& pen : {roundPen(QColor(ink), 0.22), roundPen(QColor(amber), 0.13)}) {
        painter.setPen(pen);
        painter.drawPolygon(triangle);
    }
    painter.setPen(roundPen(QColor(ink), 0.11));
    painter.drawLine(QLineF(0, -0.16, 0, 0.07));
    fillCircle(painter, {0, 0.24}, 0.065, QColor(ink));
}

void paintContents(QPainter& painter, const Tile& tile) {
    if (tile.square.piece == Piece::Keeper) {
        const PainterScope scope(painter);
        painter.scale(0.96, 0.96); // The cap would otherwise reach into the tile above.
        paintKeeper(painter, {});
    } else if (tile.square.piece == Piece::Crate) {
        const CrateState offGoal = tile.mark == Mark::Stuck ? CrateState::Stuck : CrateState::Loose;
        paintCrate(painter, tile.square.isGoal ? CrateState::Placed : offGoal);
    }
    if (tile.mark != Mark::Stuck) { // A stuck crate wears its own.
        if (tile.square != Square()) {
            painter.translate(0.25, tile.mark == Mark::Trail ? 0.3 : -0.25);
        }
        painter.scale(0.46, 0.46);
        paintMark(painter, tile.mark);
    }
}

} // namespace

Mark markFor(Problem::Kind kind) {
    switch (kind) {
    case Problem::Kind::NoKeeper:
    case Problem::Kind::NoCrates:
    case Problem::Kind::Unequal:
        return Mark::Blocker;
    case Problem::Kind::SeveralKeepers:
        return Mark::Surplus;
    case Problem::Kind::NotEnclosed:
        return Mark::Exit;
    case Problem::Kind::Stuck:
        return Mark::Stuck;
    default:
        return Mark::Warning;
    }
}

void paintMark(QPainter& painter, Mark mark) {
    switch (mark) {
    case Mark::None:
        break;
    case Mark::Blocker:
        paintDisc(painter, Glyph::Minus, QColor(red));
        break;
    case Mark::Warning:
        paintWarningSign(painter);
        break;
    case Mark::Surplus:
        paintDisc(painter, Glyph::Person, QColor(red));
        break;
    case Mark::Exit:
        paintDisc(painter, Glyph::Fit, QColor(blue));
        break;
    case Mark::Trail:
        fillCircle(painter, {}, 0.24, QColor(Qt::white));
        fillCircle(painter, {}, 0.17, QColor(blue));
        break;
    case Mark::Stuck:
        paintDisc(painter, Glyph::Close, QColor(red));
        break;
    }
}

std::vector<Tile> tilesOf(const Draft& draft, const Survey& survey) {
    const GridSize size = draft.size();
    std::vector<Tile> tiles;
    tiles.reserve(static_cast<std::size_t>(size.area()));
    const auto isWall = [&](Cell cell) { return draft.at(cell).piece == Piece::Wall; };
    Random random(3);
    size.forEachCell([&](Cell cell) {
        tiles.push_back({draft.at(cell), survey.floor.contains(cell), NearbyWalls(cell, isWall),
                         static_cast<std::uint8_t>(random.next() % SquareLook::grains)});
    });
    for (const Problem& problem : survey.problems) {
        for (const Cell cell : problem.cells) {
            Mark& mark = tiles[size.indexOf(cell)].mark;
            const bool leadsToExit =
                problem.kind == Problem::Kind::NotEnclosed && cell != problem.cells.front();
            if (mark == Mark::None) {
                mark = leadsToExit ? Mark::Trail : markFor(problem.kind);
            }
        }
    }
    return tiles;
}

QPixmap paintTile(const Tile& tile, int side, const Theme& theme) {
    QPixmap sprite(side, side);
    sprite.fill(theme.card);
    QPainter painter(&sprite);
    if (side >= smallestRuledSide) {
        painter.fillRect(0, 0, side, 1, theme.line);
        painter.fillRect(0, 0, 1, side, theme.line);
    }
    painter.setRenderHint(QPainter::Antialiasing);

    paintSquare(painter, lookOf(tile), sprite.rect(), theme);
    painter.scale(side, side);
    painter.translate(0.5, 0.5);
    paintContents(painter, tile);
    return sprite;
}

const QPixmap& TileSprites::of(const Tile& tile) {
    return sprites_.get(tile, [&] { return Sprite{paintTile(tile, side_, theme_)}; }).picture;
}

std::size_t qHash(const Tile& tile, std::size_t seed) {
    return qHashMulti(seed, lookOf(tile).key(), static_cast<int>(tile.square.piece),
                      static_cast<int>(tile.mark));
}

} // namespace quartet::sokoban::editor
