#include "app/desktop/shell/logo.h"

#include "common/ui/graphics/painting.h"

#include <QPainterPath>

namespace quartet {
namespace {

void paintLogo(QPainter& painter) {
    constexpr double side = 0.44;
    const auto quarter = [](double x, double y) {
        return QRectF(x * 0.25 - side / 2, y * 0.25 - side / 2, side, side);
    };
    fillRounded(painter, quarter(-1, -1), side / 2, QColor(0x4CC76A));
    painter.fillRect(quarter(-1, -1).adjusted(side / 2, side / 2, 0, 0), QColor(0x4CC76A));
    const QPainterPath diamond = starPath(2, 0.17, 0.17).translated(quarter(1, -1).center());
    painter.setPen(roundPen(QColor(0xF94848), 0.12));
    painter.setBrush(QColor(0xF94848));
    painter.drawPath(diamond);
    fillRounded(painter, quarter(-1, 1), side / 2, QColor(0x2BB7D9));
    fillRounded(painter, quarter(1, 1), 0.09, QColor(0xE5A13A));
}

} // namespace

QIcon logoIcon() {
    QIcon icon;
    for (const int side : {24, 48, 96}) {
        icon.addPixmap(paintUnitSprite(side, paintLogo));
    }
    return icon;
}

} // namespace quartet
