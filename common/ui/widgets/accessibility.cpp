#include "common/ui/widgets/accessibility.h"

#include <QAccessibleWidget>
#include <QApplication>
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

#if QT_VERSION < QT_VERSION_CHECK(6, 8, 0)

/// Readers speak a description only when it changes, and the same thing may happen twice.
void changeDescription(QWidget* widget, const QString& text) {
    widget->setAccessibleDescription(widget->accessibleDescription() == text ? text + ' ' : text);
}

/// The widget gets its own back when the focus leaves it.
void lendDescription(QWidget* focused, const QString& text) {
    constexpr const char* ownProperty = "ownDescription";
    if (!focused->property(ownProperty).isValid()) {
        focused->setProperty(ownProperty, focused->accessibleDescription());
        const auto giveBack = [focused] {
            focused->setAccessibleDescription(focused->property(ownProperty).toString());
            focused->setProperty(ownProperty, {});
        };
        QObject::connect(qApp, &QApplication::focusChanged, focused, giveBack,
                         Qt::SingleShotConnection);
    }
    changeDescription(focused, text);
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
    // Readers speak a description only on the widget that has the focus.
    QWidget* focused = QApplication::focusWidget();
    if (focused != nullptr && focused != widget) {
        lendDescription(focused, text);
    }
    changeDescription(widget, text);
#endif
}

} // namespace quartet
