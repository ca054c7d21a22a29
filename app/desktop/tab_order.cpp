#include "app/desktop/tab_order.h"

#include <QLayout>

namespace quartet {
namespace {

QWidgetList widgetsIn(const QLayout* layout) {
    QWidgetList widgets;
    for (int index = 0; layout != nullptr && index < layout->count(); ++index) {
        QLayoutItem* item = layout->itemAt(index);
        widgets += item->widget() != nullptr ? QWidgetList{item->widget()} : widgetsIn(item->layout());
    }
    return widgets;
}

} // namespace

QWidgetList tabOrder(QWidget& root) {
    QWidgetList stops;
    if (!root.isVisible() || !root.isEnabled() || root.isWindow()) {
        return stops;
    }
    if ((root.focusPolicy() & Qt::TabFocus) != 0 && root.focusProxy() == nullptr) {
        stops << &root;
    }
    QWidgetList parts = widgetsIn(root.layout());
    for (QWidget* child : root.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!parts.contains(child)) {
            parts << child;
        }
    }
    for (QWidget* part : std::as_const(parts)) {
        stops += tabOrder(*part);
    }
    return stops;
}

} // namespace quartet
