#include "common/ui/widgets/elided_label.h"

#include <QEvent>
#include <QPainter>

namespace quartet {

ElidedLabel::ElidedLabel(TextStyle style, Emphasis emphasis, const QString& text) {
    styleLabel(*this, style, emphasis);
    setText(text);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QString ElidedLabel::shownText() const {
    return fontMetrics().elidedText(text(), Qt::ElideRight, width());
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        setToolTip(shownText() == text() ? QString() : plainToolTip(text()));
    }
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(rect(), static_cast<int>(alignment()), shownText());
}

} // namespace quartet
