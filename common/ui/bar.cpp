#include "common/ui/bar.h"

#include "common/ui/theme.h"

#include <QPainter>

namespace quartet {

Bar::Bar() : row_(this) {
    constexpr int step = Theme::spacing;
    row_.setContentsMargins(step, step / 2, step, step);
    row_.setSpacing(step / 2);
    row_.addStrut(44);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void Bar::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.card);
    painter.fillRect(QRect(0, height() - 1, width(), 1), theme.line);
}

} // namespace quartet
