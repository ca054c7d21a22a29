#include "games/duel/workshop/board_diagram.h"

#include "common/ui/painting.h"
#include "common/ui/theme.h"
#include "games/duel/workshop/parts.h"

#include <QPainterPath>

namespace quartet::duel {
namespace {

void paintAxes(QPainter& painter, const GridLayout& layout, const QColor& colour) {
    QFont font = fontFor(TextStyle::Caption);
    font.setPixelSize(std::clamp(layout.cell * 11 / 20, 8, 13));
    painter.setFont(font);
    painter.setPen(colour);
    const auto [width, height] = layout.size;
    const auto label = [&](Cell cell, const QString& text) {
        painter.drawText(layout.rectOf(cell), Qt::AlignCenter, text);
    };
    for (int x = 1; x <= height; ++x) {
        label({-1, height - x}, QString::number(x));
    }
    for (int y = 1; y <= width; ++y) {
        label({y - 1, height}, QString::number(y));
    }
    label({-1, -1}, "x");
    label({width, height}, "y");
}

void paintGround(QPainter& painter, const Map& map) {
    QPainterPath outline;
    outline.addRoundedRect(QRectF(-0.5, -0.5, map.size.width, map.size.height), 0.25, 0.25);
    painter.fillPath(outline, QColor(0xE7E7E7));
    map.size.forEachCell([&](Cell cell) {
        const QRectF square(toPoint(cell) - QPointF(0.5, 0.5), QSizeF(1, 1));
        if ((cell.x + cell.y) % 2 == 1) {
            QPainterPath tile;
            tile.addRect(square);
            painter.fillPath(tile & outline, QColor(0xD8D8D8));
        }
        if (!map.isOpen(cell)) {
            fillRounded(painter, square.adjusted(0.04, 0.04, -0.04, -0.04), 0.14, QColor(0x2E2E2E));
            fillRounded(painter, square.adjusted(0.04, 0.04, -0.04, -0.18), 0.14, QColor(0x4A4A4A));
        }
    });
}

/// Blue has bands and red has spots, so that hue is not all that tells them apart.
void paintSnake(QPainter& painter, const Snake& snake, Side side) {
    const QColor colour(side == Side::Blue ? blueSnake : redSnake);
    const QColor marking = mix(colour, Qt::white, 0.55);
    QPolygonF spine;
    for (const Cell cell : snake.body) {
        spine << toPoint(cell);
    }
    painter.setPen(roundPen(colour, 0.66));
    painter.drawPolyline(spine);
    for (qsizetype link = 1; link < spine.size(); ++link) {
        if (side == Side::Red) {
            fillCircle(painter, spine[link], 0.11, marking);
        } else {
            const QLineF along(spine[link], spine[link - 1]);
            const QPointF across(along.dy() * 0.2, along.dx() * 0.2);
            painter.setPen(roundPen(marking, 0.1));
            painter.drawLine(along.center() - across, along.center() + across);
        }
    }
    const QPointF ahead = toPoint(offset(snake.heading));
    fillCircle(painter, spine.first(), 0.44, colour);
    for (const double sideways : {-0.19, 0.19}) {
        const QPointF eye = spine.first() + ahead * 0.1 + ahead.transposed() * sideways;
        fillCircle(painter, eye, 0.14, Qt::white);
        fillCircle(painter, eye + ahead * 0.04, 0.075, Qt::black);
    }
}

void paintArrow(QPainter& painter, Cell target, Direction direction) {
    const QPointF ahead = toPoint(offset(direction));
    const QPointF tip = toPoint(target) + ahead * 0.18;
    const Theme theme = Theme::dark();
    fillCircle(painter, toPoint(target), 0.42, theme.gold);
    painter.setPen(roundPen(theme.onAccent, 0.11));
    painter.drawPolyline(QPolygonF(
        {tip - (ahead - ahead.transposed()) * 0.2, tip, tip - (ahead + ahead.transposed()) * 0.2}));
    painter.drawLine(tip, tip - ahead * 0.38);
}

} // namespace

void BoardDiagram::setPosition(const Game& game, Side side, const std::optional<Move>& move) {
    game_ = game;
    side_ = side;
    move_ = move;
    update();
}

void BoardDiagram::paintEvent(QPaintEvent* /*event*/) {
    constexpr int largestCell = 48;
    const GridLayout layout = GridLayout::fit(game_.map().size, rect(), 1, largestCell);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintAxes(painter, layout, Theme::of(palette()).secondary);
    layout.useCellUnits(painter);
    paintGround(painter, game_.map());
    for (const Side side : bothSides) {
        paintSnake(painter, game_.snake(side), side);
    }
    if (const auto* direction = move_ ? std::get_if<Direction>(&*move_) : nullptr) {
        paintArrow(painter, game_.snake(side_).body.front() + *direction, *direction);
    }
}

} // namespace quartet::duel
