#include "app/desktop/records/podium.h"

#include "common/ui/graphics/painting.h"

#include <QPainterPath>

namespace quartet {
namespace {

constexpr std::array<QRgb, 3> metals{0xFFCB4D, 0xC5CEDC, 0xDDA06E};

} // namespace

void Podium::setLines(const QList<Ranked>& lines, Portraits portraits) {
    lines_ = lines;
    lines_.removeIf([](const Ranked& line) { return line.place > std::ssize(metals); });
    portraits_ = std::move(portraits);
    update();
}

void Podium::paintEvent(QPaintEvent* event) {
    Panel::paintEvent(event);
    const double margin = scaledByFont(2 * Theme::spacing);
    const double across = std::min((width() - 2 * margin) / 3, height() / 3.2);
    const double tall = std::min(height() - 2 * margin, 3.4 * across);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF middle = QRectF(rect()).center();
    fillGlow(painter, middle, std::min(width(), height()) / 2.0,
             withAlpha(palette().color(QPalette::Highlight), 0.22));
    for (double left = middle.x() - 1.5 * across; const int place : {2, 1, 3}) {
        paintPlace(painter, place, {left, middle.y() - tall / 2, across, tall});
        left += across;
    }
}

void Podium::paintPlace(QPainter& painter, int place, const QRectF& column) const {
    const Theme theme = Theme::of(palette());
    const auto line = std::ranges::find(lines_, place, &Ranked::place);
    const bool isTaken = line != lines_.end();
    const QColor metal =
        isTaken ? QColor(metals.at(static_cast<std::size_t>(place - 1))) : theme.raised;
    QRectF block = column.adjusted(3, 0, -3, 0);
    block.setTop(column.bottom() - column.height() * (0.56 - 0.11 * place));
    fillRounded(
        painter, block, Theme::radius,
        verticalGradient(block.top(), block.bottom(), {{0, metal}, {1, metal.darker(118)}}));
    QFont numeral = fontFor(TextStyle::Display);
    numeral.setPixelSize(std::max(1, qRound(column.height() * 0.13)));
    painter.setFont(numeral);
    painter.setPen(isTaken ? theme.onAccent : theme.secondary);
    painter.drawText(block, Qt::AlignCenter, QLocale().toString(place));
    if (!isTaken) {
        return;
    }

    double bottom = block.top() - scaledByFont(Theme::spacing);
    for (const auto& [text, style] :
         {std::pair{line->figure, TextStyle::Heading}, {line->name, TextStyle::Body}}) {
        painter.setFont(fontFor(style));
        painter.setPen(theme.text);
        const QFontMetrics metrics = painter.fontMetrics();
        bottom -= metrics.height();
        painter.drawText(QRectF(block.left(), bottom, block.width(), metrics.height()),
                         Qt::AlignCenter,
                         metrics.elidedText(text, Qt::ElideRight, qRound(block.width())));
    }
    const double side = column.width() * (place == 1 ? 0.8 : 0.66);
    const QRectF face(column.center().x() - side / 2, bottom - 1.1 * side, side, side);
    fillCircle(painter, face.center(), side * 0.54, metal);
    portraits_.paint(painter, line->participant, face);
}

} // namespace quartet
