#include "games/duel/art/arena_art.h"

#include "games/duel/art/masonry.h"

namespace quartet::duel {
namespace {

void paintGround(QPainter& painter, QSize size, const Theme& theme) {
    const QRectF all(QPointF(), size);
    painter.fillRect(all, theme.window);
    // Each side's colour glows from its own corner.
    const double reach = std::max(all.width(), all.height()) * 0.6;
    fillGlow(painter, all.bottomLeft(), reach, withAlpha(QColor(sideColours.blue), 0.2));
    fillGlow(painter, all.topRight(), reach, withAlpha(QColor(sideColours.red), 0.16));
}

/// A sun in a ring, cut into the middle of the floor.
void paintEmblem(QPainter& painter, GridSize size, const Masonry& masonry) {
    const PainterScope scope(painter);
    const double radius = 0.3 * std::min(size.width, size.height);
    painter.translate((size.width - 1) / 2.0, (size.height - 1) / 2.0);
    QPainterPath emblem = starPath(12, 0.78 * radius, 0.5 * radius);
    for (const double share : {0.3, 0.86, 1.0}) {
        emblem.addEllipse({}, share * radius, share * radius);
    }
    painter.fillPath(emblem, withAlpha(masonry.inlay, 0.2));
    painter.strokePath(emblem.translated(0, 0.035), roundPen(withAlpha(Qt::white, 0.1), 0.04));
    painter.strokePath(emblem, roundPen(withAlpha(masonry.joint, 0.4), 0.04));
}

/// Daylight or torchlight pools in the middle, and each side's corner has its colour.
void paintLight(QPainter& painter, GridSize size, const Theme& theme) {
    const PainterScope scope(painter);
    const QRectF floor(-0.5, -0.5, size.width, size.height);
    painter.setClipRect(floor);
    const double reach = std::hypot(floor.width(), floor.height()) / 2;
    QRadialGradient pool(floor.center(), reach);
    pool.setStops({{0, withAlpha(0xFFE2A8, theme.isDark ? 0.1 : 0.2)},
                   {0.55, withAlpha(0x8A5A28, 0)},
                   {1, withAlpha(0x2A1404, theme.isDark ? 0.42 : 0.2)}});
    painter.fillRect(floor, pool);
    fillGlow(painter, floor.bottomLeft(), reach / 2, withAlpha(QColor(sideColours.blue), 0.24));
    fillGlow(painter, floor.topRight(), reach / 2, withAlpha(QColor(sideColours.red), 0.22));
}

void paintWallShadows(QPainter& painter, const Map& map) {
    const QGradientStops shade{{0, withAlpha(0x1A0C00, 0.42)}, {1, withAlpha(0x1A0C00, 0)}};
    map.size.forEachCell([&](Cell cell) {
        const QPointF corner = toPoint(cell) - QPointF(0.5, 0.5);
        for (const auto& [way, reach] : {std::pair(Direction::Up, QPointF(0, 0.3)),
                                         std::pair(Direction::Left, QPointF(0.16, 0))}) {
            if (map.isOpen(cell) && !map.isOpen(cell + way)) {
                QLinearGradient fade(corner, corner + reach);
                fade.setStops(shade);
                painter.fillRect(QRectF(corner, QSizeF(1, 1)), fade);
            }
        }
    });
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
    const Masonry masonry = Masonry::of(theme);
    fillRounded(painter, walled, layout.cell * 0.12, masonry.mortar);
    painter.fillRect(layout.rect(), masonry.joint);

    layout.useCellUnits(painter);
    Random random(1);
    const auto paintIn = [&painter](Cell cell, const auto& paint) {
        const PainterScope scope(painter);
        painter.translate(toPoint(cell));
        paint();
    };
    map.size.forEachCell([&](Cell cell) {
        paintIn(cell, [&] { masonry.paintFlagstone(painter, (cell.x + cell.y) % 2 == 0, random); });
    });
    paintEmblem(painter, map.size, masonry);
    paintLight(painter, map.size, theme);
    paintWallShadows(painter, map);
    GridSize{map.size.width + 2, map.size.height + 2}.forEachCell([&](Cell outer) {
        if (const Cell cell{outer.x - 1, outer.y - 1}; !map.isOpen(cell)) {
            paintIn(cell, [&] { masonry.paintBlock(painter, random); });
        }
    });
    for (const int x : {-1, map.size.width}) {
        for (const int y : {-1, map.size.height}) {
            paintIn({x, y}, [&] { paintBrazier(painter); });
        }
    }
    // Each side's pennants hang along the wall by which it starts.
    for (int x = 1; x < map.size.width / 2; x += 2) {
        paintIn({x, map.size.height}, [&] { paintPennant(painter, skinOf(Side::Blue, false)); });
        paintIn({map.size.width - 1 - x, -1},
                [&] { paintPennant(painter, skinOf(Side::Red, false)); });
    }
    return arena;
}

} // namespace quartet::duel
