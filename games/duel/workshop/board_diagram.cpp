#include "games/duel/workshop/board_diagram.h"

#include "common/ui/graphics/painting.h"
#include "common/ui/theme/theme.h"

namespace quartet::duel {
namespace {

void paintAxes(QPainter& painter, const GridLayout& layout, Protocol protocol) {
    QFont font = fontFor(TextStyle::Caption);
    font.setPixelSize(std::max(8, layout.cell * 9 / 20));
    painter.setFont(font);
    const auto [width, height] = layout.size;
    const auto label = [&](Cell cell, const QString& text) {
        // White alone would be lost on the banners and torches.
        fillCircle(painter, QRectF(layout.rectOf(cell)).center(), layout.cell * 0.4,
                   QColor(0, 0, 0, 150));
        painter.setPen(Qt::white);
        painter.drawText(layout.rectOf(cell), Qt::AlignCenter, text);
    };
    for (int x = 1; x <= height; ++x) {
        // King of Bots counts its rows from the top.
        label({-1, protocol == Protocol::Botzone ? height - x : x - 1}, QString::number(x));
    }
    for (int y = 1; y <= width; ++y) {
        label({y - 1, height}, QString::number(y));
    }
    if (protocol == Protocol::Botzone) {
        label({-1, -1}, "x");
        label({width, height}, "y");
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

void BoardDiagram::setProtocol(Protocol protocol) {
    protocol_ = protocol;
    update();
}

void BoardDiagram::setPosition(const Game& game, Side side, const std::optional<Move>& move) {
    if (game.map() != game_.map()) {
        scene_ = {};
    }
    game_ = game;
    side_ = side;
    move_ = move;
    update();
}

void BoardDiagram::paintEvent(QPaintEvent* /*event*/) {
    constexpr int largestCell = 48;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QSize pixels = useDevicePixels(painter, size());
    const GridLayout layout = GridLayout::fit(game_.map().size, {{}, pixels}, 1,
                                              qRound(largestCell * devicePixelRatioF()));
    painter.setClipRect(layout.rect() + (QMargins() + layout.cell));
    scene_.paint(painter, pixels, layout, game_, {}, Theme::of(palette()));
    paintAxes(painter, layout, protocol_);
    layout.useCellUnits(painter);
    if (const auto* direction = move_ ? std::get_if<Direction>(&*move_) : nullptr) {
        paintArrow(painter, game_.snake(side_).body.front() + *direction, *direction);
    }
}

} // namespace quartet::duel
