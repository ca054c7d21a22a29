#include "app/desktop/shell/tab_order.h"

#include <QGridLayout>

namespace quartet {
namespace {

/// A grid's are read row by row.
QList<QLayoutItem*> itemsOf(const QLayout& layout) {
    QList<QLayoutItem*> items;
    if (const auto* grid = qobject_cast<const QGridLayout*>(&layout)) {
        for (int cell = 0; cell < grid->rowCount() * grid->columnCount(); ++cell) {
            QLayoutItem* item =
                grid->itemAtPosition(cell / grid->columnCount(), cell % grid->columnCount());
            if (item != nullptr && !items.contains(item)) {
                items << item;
            }
        }
        return items;
    }
    for (int index = 0; index < layout.count(); ++index) {
        items << layout.itemAt(index);
    }
    return items;
}

QWidgetList widgetsIn(const QLayout* layout) {
    QWidgetList widgets;
    if (layout != nullptr) {
        for (QLayoutItem* item : itemsOf(*layout)) {
            widgets +=
                item->widget() != nullptr ? QWidgetList{item->widget()} : widgetsIn(item->layout());
        }
    }
    return widgets;
}

QWidgetList tabOrder(QWidget& root) {
    QWidgetList stops;
    if (!root.isVisible() || !root.isEnabled()) {
        return stops;
    }
    if ((root.focusPolicy() & Qt::TabFocus) != 0 && root.focusProxy() == nullptr) {
        stops << &root;
    }
    QWidgetList parts = widgetsIn(root.layout());
    for (QWidget* child : root.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!parts.contains(child) && !child->isWindow()) {
            parts << child;
        }
    }
    for (QWidget* part : std::as_const(parts)) {
        stops += tabOrder(*part);
    }
    return stops;
}

} // namespace

bool tabThrough(QWidget& root, bool next) {
    const QWidgetList stops = tabOrder(root);
    const qsizetype index = stops.indexOf(root.focusWidget());
    if (index >= 0) {
        stops[(index + (next ? 1 : stops.size() - 1)) % stops.size()]->setFocus(
            next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    }
    return index >= 0;
}

} // namespace quartet
