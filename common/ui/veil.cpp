#include "common/ui/veil.h"

#include <QDialog>
#include <QEvent>
#include <QPainter>

namespace quartet {

Veil::Veil(QWidget* covered, const QDialog* dialog) : QWidget(covered) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    covered->installEventFilter(this);
    connect(dialog, &QDialog::finished, this, &QObject::deleteLater);
    resize(covered->size());
    show();
}

bool Veil::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        resize(parentWidget()->size());
    }
    return false;
}

void Veil::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), QColor(6, 8, 14, 110));
}

} // namespace quartet
