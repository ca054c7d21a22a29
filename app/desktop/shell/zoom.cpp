#include "app/desktop/shell/zoom.h"

#include "common/ui/theme/theme.h"

#include <QWidget>

#include <cmath>

namespace quartet {
namespace {

/// The window that text of the usual size fills well.
constexpr QSizeF usualWindow(1240, 780);
constexpr double notch = 0.25;

/// What a widget has been given, as opposed to what it inherits or works out for itself.
void rescale(QWidget& widget, double ratio) {
    if (widget.testAttribute(Qt::WA_SetFont)) {
        QFont font = widget.font();
        font.setPointSizeF(font.pointSizeF() * ratio);
        widget.setFont(font);
    }
    if (widget.isWindow()) {
        return;
    }
    const auto scaled = [ratio](int length) {
        return length == QWIDGETSIZE_MAX ? length : qRound(length * ratio);
    };
    const QSize least = widget.minimumSize();
    const QSize most = widget.maximumSize();
    widget.setMinimumSize(scaled(least.width()), scaled(least.height()));
    widget.setMaximumSize(scaled(most.width()), scaled(most.height()));
}

} // namespace

void Zoom::fitTo(QSize window) const {
    const double room =
        std::min(window.width() / usualWindow.width(), window.height() / usualWindow.height());
    const double zoom = std::floor(room / notch) * notch;
    QFont font = desktopFont_;
    if (zoom > 1) {
        font.setPointSizeF(std::max(font.pointSizeF(), zoom * Theme::usualPointSize));
    }
    setFont(font);
}

void Zoom::setFont(const QFont& font) {
    if (font == QApplication::font()) {
        return;
    }
    const double before = textScale();
    QApplication::setFont(font);
    for (QWidget* widget : QApplication::allWidgets()) {
        rescale(*widget, textScale() / before);
    }
}

} // namespace quartet
