#include "common/ui/widgets/accessibility.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace quartet {
namespace {

constexpr const char* roleProperty = "accessibleRole";

QAccessibleInterface* makeInterface(const QString& /*className*/, QObject* object) {
    auto* widget = qobject_cast<QWidget*>(object);
    const QVariant role = widget != nullptr ? widget->property(roleProperty) : QVariant();
    return role.isValid()
               ? new QAccessibleWidget(widget, static_cast<QAccessible::Role>(role.toInt()))
               : nullptr;
}

} // namespace

void setAccessibleRole(QWidget* widget, QAccessible::Role role) {
    QAccessible::installFactory(makeInterface); // Qt ignores a factory that it already has.
    widget->setProperty(roleProperty, static_cast<int>(role));
}

void nameComboBox(QWidget* box, const QString& name) {
    box->setAccessibleName(name);
    box->setAccessibleDescription(name);
}

void tellScreenReader(QWidget* widget, const QString& text) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    {
        // Readers speak a changed description too, and once is enough.
        const auto handler = QAccessible::installUpdateHandler([](QAccessibleEvent*) {});
        widget->setAccessibleDescription(text);
        QAccessible::installUpdateHandler(handler);
    }
    QAccessibleAnnouncementEvent announcement(widget, text);
    QAccessible::updateAccessibility(&announcement);
#else
    // Readers speak a description only when it changes, and the same thing may happen twice.
    widget->setAccessibleDescription(widget->accessibleDescription() == text ? text + ' ' : text);
#endif
}

} // namespace quartet
