#include "app/desktop/play/celebration.h"

#include "common/core/random.h"
#include "common/ui/graphics/painting.h"
#include "common/ui/theme/glyphs.h"
#include "common/ui/theme/theme.h"

namespace quartet {

Celebration::Celebration(Clock clock, std::optional<int> stars, bool reducesMotion)
    : animation_(*this, std::move(clock)), stars_(stars), reducesMotion_(reducesMotion) {
    if (!reducesMotion) {
        animation_.run(std::chrono::seconds(1));
    }
}

void Celebration::paintEvent(QPaintEvent* /*event*/) {
    constexpr QSizeF design(320, 104);
    constexpr std::array<QRgb, 5> colours{0x4CC76A, 0xF94848, 0x2BB7D9, 0xE5A13A, 0x8FA8FF};
    const std::size_t pieces = stars_ == 0 ? 0 : 40;
    const Theme theme = Theme::of(palette());
    const double seconds = reducesMotion_ ? 1 : animation_.seconds();
    const double spread = easeOut(seconds);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    const double zoom = std::min(width() / design.width(), height() / design.height());
    painter.scale(zoom, zoom);

    Random random(4);
    for (std::size_t piece = 0; piece < pieces; ++piece) {
        const PainterScope scope(painter);
        const double across =
            random.between(stars_ ? 116 : 46, design.width() / 2 - 8) * (piece % 2 == 0 ? 1 : -1);
        painter.translate(QPointF(across, random.between(-1, 1) * (design.height() / 2 - 8)) *
                          spread);
        painter.rotate(random.between(0, 540) * spread);
        const QSizeF size(random.between(4, 10), 4);
        fillRounded(painter, {QPointF(-size.width() / 2, -2), size}, 1.5,
                    QColor(colours.at(piece % colours.size())));
    }
    const double scale = easeOutBack(seconds / 0.35);
    painter.scale(scale, scale);
    if (stars_) {
        paintStars(painter, {-110, -34, 220, 68}, *stars_, theme);
        return;
    }
    fillGlow(painter, {}, 52, withAlpha(theme.gold, 0.9));
    fillCircle(painter, {}, 34, theme.gold);
    paintGlyph(painter, Glyph::Trophy, {-20, -20, 40, 40}, QColor(0x5A3A00));
}

} // namespace quartet
