#include "games/fish/ui/setup/tide_tile.h"

#include "common/ui/theme/glyphs.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/fish/ui/names.h"
#include "games/fish/ui/pictures.h"

#include <QKeyEvent>

namespace quartet::fish {

TideTile::TideTile(TidePlace place) : place_(place), picture_(pictures::ofTide(place)) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
}

void TideTile::setProgress(bool isReached, int stars) {
    stars_ = stars;
    setEnabled(isReached);
    setAccessibleName(Names::ofTide(place_.reef, place_.tide));
    setAccessibleDescription(isReached ? tr("Stars: %1 of 3").arg(stars) : tr("Not reached yet"));
    update();
}

void TideTile::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        QAbstractButton::keyPressEvent(event);
    } else {
        event->ignore(); // The arrows are the map's business.
    }
}

void TideTile::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    const int step = scaledByFont(Theme::spacing);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(fontFor(TextStyle::Strong));
    fillRounded(painter, rect(), Theme::radius,
                underMouse() && isEnabled() ? theme.raised : theme.card);

    const QRect inside = rect() - (QMargins() + step / 2);
    const int line = painter.fontMetrics().height() + step / 2;
    const QRect scene = inside.adjusted(0, 0, 0, -line);
    picture_.paint(painter, scene, theme);
    QRect words(inside.left() + step / 2, scene.bottom() + step / 2, inside.width() - step, line);
    if (isEnabled()) {
        const int starsWidth = 7 * step;
        words.setWidth(words.width() - starsWidth);
        paintStars(painter, QRectF(words.right(), words.center().y() - step, starsWidth, 2 * step),
                   stars_, theme);
    } else {
        fillRounded(painter, scene, Theme::controlRadius, withAlpha(Qt::black, 0.55));
        const QPointF middle = QRectF(scene).center();
        paintGlyph(painter, Glyph::Lock, QRectF(middle, middle) + (QMarginsF() + 2 * step),
                   Qt::white);
    }
    painter.setPen(isEnabled() ? theme.text : theme.secondary);
    painter.drawText(
        words, Qt::AlignVCenter,
        painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, words.width()));
    strokeRounded(painter, rect(), Theme::radius,
                  hasFocus() ? QPen(theme.text, Theme::focusWidth) : QPen(theme.line, 1));
}

} // namespace quartet::fish
