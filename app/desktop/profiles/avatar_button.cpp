#include "app/desktop/profiles/avatar_button.h"

#include "common/ui/graphics/painting.h"
#include "common/ui/theme/glyphs.h"
#include "common/ui/widgets/widget_helpers.h"

namespace quartet {

AvatarButton::AvatarButton(const QString& name, Paint paint) : paint_(std::move(paint)) {
    setAccessibleName(name);
    setToolTip(plainToolTip(name));
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize AvatarButton::sizeHint() const {
    return QSize(1, 1) * scaledByFont(13 * Theme::spacing / 2);
}

void AvatarButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    const QColor accent = palette().color(QPalette::Highlight);
    const double side = std::min(width(), height());
    const QRectF disc(0, 0, side, side);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paint_(painter, disc - (QMarginsF() + side * (isChecked() || underMouse() ? 0.09 : 0.13)));
    if (isChecked() || hasFocus()) {
        strokeRounded(painter, disc, side / 2, QPen(hasFocus() ? theme.text : accent, side * 0.05));
    }
    if (isChecked()) {
        const QRectF badge(side * 0.64, side * 0.64, side * 0.36, side * 0.36);
        fillCircle(painter, badge.center(), badge.width() / 2, accent);
        paintGlyph(painter, Glyph::Tick, badge - (QMarginsF() + side * 0.07), theme.onAccent);
    }
}

} // namespace quartet
