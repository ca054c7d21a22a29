#include "common/ui/graphics/picture.h"

#include <QPainterPath>

namespace quartet {

void Picture::paint(QPainter& painter, const QRect& rect, const Theme& theme) {
    const PainterScope scope(painter);
    painter.translate(rect.topLeft());
    const QSize pixels = useDevicePixels(painter, rect.size());
    const double radius = Theme::controlRadius * painter.device()->devicePixelRatioF();
    const auto paintRounded = [&](QPainter& canvas) {
        {
            const PainterScope art(canvas);
            paint_(canvas, pixels, theme);
        }
        QPainterPath corners;
        corners.addRect(QRect({}, pixels));
        corners.addRoundedRect(QRect({}, pixels), radius, radius);
        canvas.setCompositionMode(QPainter::CompositionMode_DestinationOut);
        canvas.fillPath(corners, Qt::black);
    };
    painter.drawPixmap(0, 0, pixmap_.get({pixels, theme.isDark}, [&] {
        return paintSprite(pixels, paintRounded);
    }));
}

} // namespace quartet
