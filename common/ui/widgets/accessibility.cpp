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

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

void announce(QWidget* widget, const QString& text) {
    QAccessibleAnnouncementEvent announcement(widget, text);
    QAccessible::updateAccessibility(&announcement);
}

#else

/// Readers speak a notification when it appears, wherever the focus is. This one cannot be seen.
void announce(QWidget* widget, const QString& text) {
    constexpr const char* name = "announcement";
    if (auto* former = widget->window()->findChild<QWidget*>(name, Qt::FindDirectChildrenOnly)) {
        former->setObjectName(QString());
        former->deleteLater(); // The window may be passing an event on to its children.
    }
    auto* notification = new QWidget(widget->window());
    notification->setObjectName(name);
    notification->setGeometry(0, 0, 1, 1);
    setAccessibleRole(notification, QAccessible::Notification);
    auto* words = new QWidget(notification);
    setAccessibleRole(words, QAccessible::StaticText);
    words->setAccessibleName(text);
    notification->show();
}

#endif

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
    // Some readers speak a changed description too, and once is enough.
    const auto handler = QAccessible::installUpdateHandler([](QAccessibleEvent*) {});
    widget->setAccessibleDescription(text);
    QAccessible::installUpdateHandler(handler);
    announce(widget, text);
}

} // namespace quartet
