#include "common/ui/widgets/modal_overlay.h"

#include <QDialog>
#include <QEvent>
#include <QPainter>

namespace quartet {

ModalOverlay::ModalOverlay(QWidget* covered, const QDialog* dialog) : QWidget(covered) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    covered->installEventFilter(this);
    connect(dialog, &QDialog::finished, this, &QObject::deleteLater);
    resize(covered->size());
    show();
}

bool ModalOverlay::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        resize(parentWidget()->size());
    }
    return false;
}

void ModalOverlay::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), QColor(6, 8, 14, 110));
}

} // namespace quartet
