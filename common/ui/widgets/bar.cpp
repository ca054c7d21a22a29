#include "common/ui/widgets/bar.h"

#include "common/ui/theme/theme.h"
#include "common/ui/widgets/bar_button.h"

#include <QPainter>

namespace quartet {

Bar::Bar(Qt::Edge edge) : edge_(edge), row_(this) {
    constexpr int step = Theme::spacing;
    row_.setContentsMargins(step, edge == Qt::TopEdge ? step / 2 : step, step, step);
    row_.setSpacing(step / 2);
    row_.addStrut(44);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void Bar::addTitles(QWidget* upper, QWidget* lower) {
    auto* titles = new QVBoxLayout;
    titles->setSpacing(0);
    titles->setAlignment(Qt::AlignVCenter);
    titles->addSpacerItem(new QSpacerItem(scaledByFont(9 * Theme::spacing), 0,
                                          QSizePolicy::MinimumExpanding, QSizePolicy::Fixed));
    for (QWidget* line : {upper, lower}) {
        line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        titles->addWidget(line);
    }
    row_.addLayout(titles, 1);
}

bool Bar::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        fitButtons();
    }
    return QWidget::event(event);
}

void Bar::fitButtons() {
    using Parts = BarButton::Parts;
    const auto buttons = findChildren<BarButton*>();
    const auto widthWith = [&](Parts most) {
        int width = row_.minimumSize().width();
        for (const BarButton* button : buttons) {
            if (button->isVisibleTo(this)) {
                width += button->sizeWith(most).width() - button->sizeHint().width();
            }
        }
        return width;
    };
    Parts most = Parts::Both;
    if (widthWith(most) > width()) {
        most = widthWith(Parts::Words) <= width() ? Parts::Words : Parts::Symbol;
    }
    for (BarButton* button : buttons) {
        button->limitTo(most);
    }
}

void Bar::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.card);
    painter.fillRect(QRect(0, edge_ == Qt::TopEdge ? height() - 1 : 0, width(), 1), theme.line);
}

} // namespace quartet
