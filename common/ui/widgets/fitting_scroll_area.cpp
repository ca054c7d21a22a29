#include "common/ui/widgets/fitting_scroll_area.h"

#include <QApplication>
#include <QLayout>
#include <QScrollBar>

namespace quartet {

FittingScrollArea::FittingScrollArea(QLayout* content, int width) : width_(width) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidgetResizable(true);
    content->setContentsMargins({});
    auto* holder = new QWidget;
    holder->setLayout(content);
    setWidget(holder);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*former*/, QWidget* now) {
        if (isVisible() && isAncestorOf(now)) {
            ensureWidgetVisible(now);
        }
    });
    // What a control unfolds lies below it, and would otherwise stay out of sight.
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int /*least*/, int most) {
        if (QWidget* focused = QApplication::focusWidget(); isAncestorOf(focused)) {
            verticalScrollBar()->setValue(most);
            ensureWidgetVisible(focused);
        }
    });
}

int FittingScrollArea::wantedHeight() const {
    constexpr int slack = 1; // A fractional scale may round the window down.
    return std::max(widget()->heightForWidth(width_), widget()->minimumSizeHint().height()) + slack;
}

void FittingScrollArea::setTallest(int height) {
    tallest_ = height;
    updateGeometry();
}

bool FittingScrollArea::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::LayoutRequest) {
        updateGeometry();
    }
    return QScrollArea::eventFilter(watched, event);
}

} // namespace quartet
