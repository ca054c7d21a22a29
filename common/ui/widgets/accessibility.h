#pragma once

#include <QAccessible>

class QWidget;

namespace quartet {

/// Says what kind of thing a widget that paints itself is. Call it in the widget's constructor.
void setAccessibleRole(QWidget* widget, QAccessible::Role role);

/// On Linux a screen reader gets a combo box's value for its name, so this describes it too.
void nameComboBox(QWidget* box, const QString& name);

/// Has a screen reader speak `text`, which also becomes the widget's accessible description.
void tellScreenReader(QWidget* widget, const QString& text);

} // namespace quartet
