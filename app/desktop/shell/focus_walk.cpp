#include "app/desktop/shell/focus_walk.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPointer>
#include <QRadioButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>

namespace quartet::focusWalk {
namespace {

template <typename... Kinds>
bool is(const QWidget* widget) {
    return (... || (qobject_cast<const Kinds*>(widget) != nullptr));
}

QWidget* current() {
    if (QWidget* popup = QApplication::activePopupWidget()) {
        return popup->focusWidget() != nullptr ? popup->focusWidget() : popup;
    }
    QWidget* focused = QApplication::focusWidget();
    return focused != nullptr ? focused : QApplication::activeWindow();
}

bool isAcross(Direction direction) {
    return direction == Direction::Left || direction == Direction::Right;
}

void typeArrow(Direction direction) {
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    type(arrows.at(static_cast<std::size_t>(direction)));
}

/// Whether the arrow changed what `read` gives.
bool changes(Direction direction, const auto& read) {
    const auto before = read();
    typeArrow(direction);
    return read() != before;
}

/// Returns whether the control had a use for the direction.
bool moveWithin(QWidget* control, Direction direction) {
    if (auto* list = qobject_cast<QAbstractItemView*>(control)) {
        const bool hasOnlyRows = list->selectionBehavior() == QAbstractItemView::SelectRows;
        return !(hasOnlyRows && isAcross(direction)) &&
               changes(direction, [list] { return list->currentIndex(); });
    }
    if (auto* area = qobject_cast<QAbstractScrollArea*>(control)) {
        return changes(direction, [area] { return area->verticalScrollBar()->value(); });
    }
    if (is<QRadioButton>(control)) {
        return changes(direction, current);
    }
    if (is<QAbstractSlider, QAbstractSpinBox, QTabBar>(control)) {
        if (isAcross(direction)) {
            const Direction count = direction == Direction::Left ? Direction::Down : Direction::Up;
            typeArrow(is<QAbstractSpinBox>(control) ? count : direction);
        }
        return isAcross(direction);
    }
    // What is none of these reads the arrows itself, as the editor's canvas does.
    const bool readsArrows = !is<QAbstractButton, QComboBox, QLineEdit>(control) &&
                             control->focusPolicy() == Qt::StrongFocus;
    if (readsArrows) {
        typeArrow(direction);
    }
    return readsArrows;
}

/// Turned so that the direction is rightwards.
QRect placeOf(const QWidget* widget, Direction direction) {
    QRect place(widget->mapTo(widget->window(), QPoint()), widget->size());
    if (!isAcross(direction)) {
        place = {place.y(), place.x(), place.height(), place.width()};
    }
    if (direction == Direction::Left || direction == Direction::Up) {
        place.moveLeft(-place.right());
    }
    return place;
}

/// Empty unless `to` lies ahead, or within `from`. A step aside counts double.
std::optional<int> distance(const QRect& from, const QRect& to) {
    const bool isInside = from.contains(to);
    const bool isAhead = isInside ? to.center().x() > from.center().x() && to.top() > from.top()
                                  : to.left() > from.center().x() && to.right() > from.right();
    if (!isAhead) {
        return std::nullopt;
    }
    const int aside = std::max({0, to.top() - from.bottom(), from.top() - to.bottom()});
    return 16 * (std::max(0, to.left() - from.right()) + 2 * aside) +
           std::abs(to.center().y() - from.center().y());
}

bool isStop(const QWidget* widget) {
    // Of a group of buttons such as tabs, Qt lets Tab reach only one.
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    const bool isInGroup =
        button != nullptr && button->group() != nullptr && !is<QRadioButton>(button);
    return (isInGroup || (widget->focusPolicy() & Qt::TabFocus) != 0) && widget->isVisible() &&
           widget->isEnabled() && widget->focusProxy() == nullptr;
}

QWidget* neighbour(const QWidget* from, Direction direction) {
    QWidget* nearest = nullptr;
    int least = INT_MAX;
    for (QWidget* other : from->window()->findChildren<QWidget*>()) {
        // A button on a card lies under the card, not beside it.
        if (!isStop(other) || other->window() != from->window() || other == from ||
            (from->isAncestorOf(other) && isAcross(direction))) {
            continue;
        }
        // A chosen tile stands for its whole group.
        const bool isGroup = is<QRadioButton>(other) && !other->parentWidget()->isAncestorOf(from);
        const auto away = distance(placeOf(from, direction),
                                   placeOf(isGroup ? other->parentWidget() : other, direction));
        if (away && *away < least) {
            least = *away;
            nearest = other;
        }
    }
    return nearest;
}

void focus(QWidget* widget) {
    widget->window()->setAttribute(Qt::WA_KeyboardFocusChange); // Which shows the focus ring.
    widget->setFocus(Qt::TabFocusReason);
    for (QWidget* outer = widget->parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer)) {
            area->ensureWidgetVisible(widget);
        }
    }
}

} // namespace

void type(QKeyCombination key) {
    const QPointer<QWidget> target = current();
    for (const QEvent::Type kind : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event(kind, key.key(), key.keyboardModifiers());
        if (target != nullptr) {
            QCoreApplication::sendEvent(target, &event);
        }
    }
}

void go(Direction direction) {
    QWidget* control = current();
    if (QApplication::activePopupWidget() != nullptr) {
        typeArrow(direction);
    } else if (control != nullptr && !moveWithin(control, direction)) {
        leave(direction);
    }
}

void leave(Direction direction) {
    const QWidget* from = current(); // None while a dialog has just closed.
    if (QWidget* next = from != nullptr ? neighbour(from, direction) : nullptr) {
        focus(next);
    }
}

void choose() {
    const QWidget* control = current();
    const auto* list = qobject_cast<const QAbstractItemView*>(control);
    const auto* choice = qobject_cast<const QRadioButton*>(control);
    const bool isTickable =
        list != nullptr && list->currentIndex().data(Qt::CheckStateRole).isValid();
    // A choice that has been made leaves the button free to accept the dialog.
    const bool isMade = choice != nullptr && choice->isChecked();
    const bool takesSpace = isTickable || (is<QAbstractButton, QComboBox>(control) && !isMade);
    type(takesSpace ? Qt::Key_Space : Qt::Key_Return);
}

} // namespace quartet::focusWalk
