#pragma once

#include <QAccessible>

class QWidget;

namespace quartet {

/// Says what kind of thing a widget that paints itself is. Call it in the widget's constructor.
void setAccessibleRole(QWidget* widget, QAccessible::Role role);

/// Has a screen reader speak `text`, which also becomes the widget's accessible description.
void tellScreenReader(QWidget* widget, const QString& text);

} // namespace quartet
