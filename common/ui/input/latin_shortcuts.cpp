#include "common/ui/input/latin_shortcuts.h"

#include "common/ui/input/native_keys.h"

#include <QApplication>
#include <QWidget>

namespace quartet {

LatinShortcuts::LatinShortcuts() {
    qApp->installEventFilter(this);
}

bool LatinShortcuts::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !watched->isWidgetType()) {
        return false;
    }
    // A key gets as far as the window once every widget on the way has ignored it.
    auto* widget = static_cast<QWidget*>(watched);
    const auto* press = static_cast<QKeyEvent*>(event);
    const auto latin = nativeKeys::usKeyOf(*press);
    if (!widget->isWindow() || !latin ||
        QChar::script(static_cast<char32_t>(press->key())) <= QChar::Script_Latin) {
        return false;
    }
    QKeyEvent again(QEvent::KeyPress, *latin, press->modifiers(), {}, press->isAutoRepeat());
    QApplication::sendEvent(widget->focusWidget() != nullptr ? widget->focusWidget() : widget,
                            &again);
    return true;
}

} // namespace quartet
