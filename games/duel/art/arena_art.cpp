#include "games/duel/art/arena_art.h"

#include "common/core/random.h"

namespace quartet::duel {
namespace {

/// How much of a stone's front face shows, in cells.
constexpr double stoneHeight = 0.16;

void paintGround(QPainter& painter, QSize size, const Theme& theme) {
    const QRectF all(QPointF(), size);
    painter.fillRect(all, theme.window);
    // Each side's colour glows from its own corner.
    const double reach = std::max(all.width(), all.height()) * 0.6;
    fillGlow(painter, all.bottomLeft(), reach, withAlpha(QColor(sideColours.blue), 0.2));
    fillGlow(painter, all.topRight(), reach, withAlpha(QColor(sideColours.red), 0.16));
}

void paintStone(QPainter& painter, Cell cell, Random& random) {
    const PainterScope scope(painter);
    painter.translate(toPoint(cell));
    const QColor stone = mix(QColor(0x424242), QColor(0x50535A), random.between(0, 1));
    const QRectF block(-0.5, -0.5, 1, 1);
    const QRectF top = block.adjusted(0.025, 0.02, -0.025, -stoneHeight);
    fillRounded(painter, block, 0.09, QColor(0x26272B));
    fillRounded(
        painter, top, 0.08,
        verticalGradient(top.top(), top.bottom(),
                         {{0, stone.lighter(145)}, {0.08, stone.lighter(112)}, {1, stone}}));
    for (int pit = 0; pit < 3; ++pit) {
        const double x = random.between(-0.32, 0.32);
        const QPointF centre(x, random.between(-0.3, 0.2));
        fillEllipse(painter, centre, random.between(0.03, 0.08), 0.025,
                    withAlpha(pit == 0 ? Qt::white : Qt::black, 0.11));
    }
}

} // namespace

SerpentColours skinOf(Side side, bool isDead) {
    SerpentColours skin = side == Side::Blue
                              ? SerpentColours{QColor(0x23439C), QColor(sideColours.blue),
                                               QColor(0xA9C1FF), Pattern::Bands}
                              : SerpentColours{QColor(0xA31D25), QColor(sideColours.red),
                                               QColor(0xFFD2B8), Pattern::Spots};
    if (isDead) {
        skin.body = Qt::white;
        skin.marking = mix(Qt::white, skin.outline, 0.2);
    }
    return skin;
}

QPixmap paintArena(QSize size, const GridLayout& layout, const Map& map, const Theme& theme) {
    QPixmap arena(size);
    QPainter painter(&arena);
    painter.setRenderHint(QPainter::Antialiasing);
    paintGround(painter, size, theme);
    const QRectF walled = layout.rect() + (QMargins() + layout.cell);
    fillRounded(painter, walled.translated(0, layout.cell * 0.14), layout.cell * 0.2,
                withAlpha(Qt::black, 0.22));
    fillRounded(painter, walled, layout.cell * 0.12, QColor(0x26272B));
    map.size.forEachCell([&](Cell cell) {
        painter.fillRect(layout.rectOf(cell),
                         QColor((cell.x + cell.y) % 2 == 0 ? 0xE7E7E7 : 0xD8D8D8));
    });

    layout.useCellUnits(painter);
    map.size.forEachCell([&](Cell cell) {
        if (map.isOpen(cell) && !map.isOpen(cell + Direction::Up)) {
            const QRectF shade(cell.x - 0.5, cell.y - 0.5, 1, 0.22);
            painter.fillRect(shade, verticalGradient(shade.top(), shade.bottom(),
                                                     {{0, withAlpha(Qt::black, 0.25)},
                                                      {1, withAlpha(Qt::black, 0)}}));
        }
    });
    Random random(1);
    GridSize{map.size.width + 2, map.size.height + 2}.forEachCell([&](Cell outer) {
        if (const Cell cell{outer.x - 1, outer.y - 1}; !map.isOpen(cell)) {
            paintStone(painter, cell, random);
        }
    });
    return arena;
}

} // namespace quartet::duel
