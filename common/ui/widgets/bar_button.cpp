#include "common/ui/widgets/bar_button.h"

#include "common/ui/graphics/pad_symbols.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QKeyEvent>
#include <QStyleOptionToolButton>
#include <QStylePainter>

namespace quartet {
namespace {

/// Measures grow a little less than the text, since a bar has no room to spare.
int grown(int length) {
    return (length + 3 * scaledByFont(length)) / 4;
}

int margin() {
    return grown(12);
}

int glyphGap() {
    return grown(Theme::spacing);
}

int glyphSide() {
    return grown(20);
}

QFont nameFont() {
    QFont font = fontFor(TextStyle::Caption);
    font.setWeight(QFont::DemiBold);
    return font;
}

/// An action may only name a key that another answers. Then Qt would find the key ambiguous while
/// its button has the focus, and give it to neither.
bool isNamedKey(const QAction& action, const QKeyEvent& press) {
    const QKeyCombination key(press.modifiers() & ~Qt::KeypadModifier,
                              press.keyCombination().key());
    return action.shortcutContext() == Qt::WidgetShortcut && action.shortcuts().contains(key);
}

} // namespace

BarButton::BarButton(const BarAction& entry, Parts parts) : glyph_(entry.glyph), parts_(parts) {
    setDefaultAction(entry.action);
    // A click must leave the focus on the game, or it would pause.
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    refresh();
}

void BarButton::setParts(Parts parts) {
    parts_ = parts;
    refresh();
}

void BarButton::limitTo(Parts most) {
    if (std::exchange(most_, most) != most) {
        refresh();
    }
}

void BarButton::setGlyph(Glyph glyph) {
    if (std::exchange(glyph_, glyph) != glyph) {
        update();
    }
}

QString BarButton::keyName() const {
    const QKeySequence shortcut = defaultAction()->shortcut();
    return shortcut.isEmpty() ? QString() : BoundKey(shortcut[0]).label();
}

bool BarButton::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        const auto* press = static_cast<QKeyEvent*>(event);
        if (isNamedKey(*defaultAction(), *press)) {
            event->accept();
            if (event->type() == QEvent::KeyPress && !press->isAutoRepeat()) {
                click();
            }
            return true;
        }
    }
    const bool isHandled = QToolButton::event(event);
    if (event->type() == QEvent::ActionChanged) {
        refresh();
    }
    return isHandled;
}

void BarButton::refresh() {
    if (defaultAction()->text().endsWith(u'…')) {
        setText(defaultAction()->text()); // Newer versions of Qt drop the ellipsis.
    }
    const QString tip = defaultAction()->toolTip();
    setToolTip(keyName().isEmpty() ? tip : QString("%1 (%2)").arg(tip, keyName()));
    updateGeometry();
    update();
}

QSize BarButton::sizeWith(Parts most) const {
    const Parts parts = std::min(parts_, most);
    const QFontMetrics name(nameFont());
    const QFontMetrics key(fontFor(TextStyle::Caption));
    const int height = std::max(44, name.height() + key.height() + glyphGap());
    const int words = std::max(name.horizontalAdvance(text()), key.horizontalAdvance(keyName()));
    if (parts == Parts::Symbol) {
        return {glyphSide() + 2 * margin(), height};
    }
    return {words +
                (parts == Parts::Both ? 2 * margin() + glyphSide() + glyphGap() : 2 * glyphGap()),
            height};
}

void BarButton::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    QStyleOptionToolButton option;
    initStyleOption(&option);
    painter.drawPrimitive(QStyle::PE_PanelButtonTool, option);

    const Theme theme = Theme::of(palette());
    const bool isPrimary = (isPrimaryButton(this) || isChecked()) && isEnabled();
    const QColor ink = isPrimary ? theme.onAccent : palette().color(QPalette::ButtonText);
    const Parts parts = std::min(parts_, most_);
    const int side = glyphSide();
    QRect words = rect();
    if (parts != Parts::Words) {
        const int left = parts == Parts::Symbol ? (width() - side) / 2 : margin();
        paintGlyph(painter, glyph_, QRect(left, (height() - side) / 2, side, side), ink);
        words.setLeft(left + side + glyphGap());
    }
    if (parts != Parts::Symbol) {
        const Qt::Alignment across = parts == Parts::Both ? Qt::AlignLeft : Qt::AlignHCenter;
        painter.setFont(nameFont());
        painter.setPen(ink);
        const bool hasKey = !keyName().isEmpty();
        painter.drawText(words.adjusted(0, 0, 0, hasKey ? -height() / 2 : 0),
                         static_cast<int>(across | (hasKey ? Qt::AlignBottom : Qt::AlignVCenter)),
                         text());
        painter.setPen(isPrimary || !isEnabled() ? ink : theme.secondary);
        paintKey(painter, words.adjusted(0, height() / 2, 0, 0), across | Qt::AlignTop);
    }
}

void BarButton::paintKey(QPainter& painter, const QRect& area, Qt::Alignment alignment) const {
    painter.setFont(fontFor(TextStyle::Caption));
    if (const QVariant onPad = defaultAction()->data(); onPad.isValid()) {
        const auto button = onPad.value<media::PadButton>();
        const int high = painter.fontMetrics().height() + 2;
        const QSize size(qRound(high * padSymbolAspect(button)), high);
        paintPadSymbol(painter, button, QStyle::alignedRect(Qt::LeftToRight, alignment, size, area),
                       painter.pen().color());
    } else {
        painter.drawText(area, static_cast<int>(alignment), keyName());
    }
}

} // namespace quartet
