#include "common/ui/theme/control_art.h"

#include "common/ui/graphics/painting.h"
#include "common/ui/theme/glyphs.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QToolButton>

namespace quartet::controlArt {
namespace {

bool has(const QStyleOption& option, QStyle::StateFlag flag) {
    return option.state.testFlag(flag);
}

QColor accentOf(const QStyleOption& option) {
    return has(option, QStyle::State_Enabled) ? option.palette.color(QPalette::Highlight)
                                              : Theme::of(option.palette).secondary;
}

void paintFocusRing(QPainter& painter, const QStyleOption& option) {
    if (has(option, QStyle::State_HasFocus)) {
        strokeRounded(painter, option.rect, Theme::controlRadius,
                      QPen(Theme::of(option.palette).text, Theme::focusWidth));
    }
}

} // namespace

void paintButtonPanel(QPainter& painter, const QStyleOption& option, bool isPrimary, bool flat) {
    const Theme theme = Theme::of(option.palette);
    const bool primary = isPrimary && has(option, QStyle::State_Enabled);
    const bool hovered = has(option, QStyle::State_MouseOver) && has(option, QStyle::State_Enabled);
    QColor fill = primary ? option.palette.color(QPalette::Highlight) : theme.raised;
    if (has(option, QStyle::State_Sunken)) {
        fill = fill.darker(112);
    } else if (hovered && !flat) {
        fill = mix(fill, primary ? Qt::white : theme.text, primary ? 0.18 : 0.08);
    } else if (flat && !has(option, QStyle::State_On)) {
        // Fainter, so that a tab under the pointer is not taken for the chosen one.
        fill = withAlpha(fill, 0.5);
    }
    if (!flat || hovered || has(option, QStyle::State_On) || has(option, QStyle::State_Sunken)) {
        // A gap keeps the focus ring apart from a fill that is nearly as bright.
        const double gap = primary && has(option, QStyle::State_HasFocus) ? 4 : 0;
        fillRounded(painter, QRectF(option.rect).adjusted(gap, gap, -gap, -gap),
                    Theme::controlRadius - gap * 0.75, fill);
    }
    paintFocusRing(painter, option);
}

void paintToolPanel(QPainter& painter, const QStyleOption& option, const QWidget* widget) {
    const bool isSwitchedOn =
        qobject_cast<const QToolButton*>(widget) != nullptr && has(option, QStyle::State_On);
    const bool isPrimary = isPrimaryButton(widget) || isSwitchedOn;
    paintButtonPanel(painter, option, isPrimary, !isPrimary);
}

void paintButtonLabel(QPainter& painter, const QStyleOptionButton& button, const QWidget* widget) {
    const Theme theme = Theme::of(button.palette);
    const bool resting =
        button.features.testFlag(QStyleOptionButton::Flat) && !has(button, QStyle::State_On);
    const bool enabled = has(button, QStyle::State_Enabled);
    const QColor plain =
        resting && enabled ? theme.secondary : button.palette.color(QPalette::ButtonText);
    painter.setPen(isPrimaryButton(widget) && enabled ? theme.onAccent : plain);
    QRect words = button.rect;
    if (!button.icon.isNull()) {
        const QSize size = button.iconSize;
        const int inset = button.text.isEmpty() ? (words.width() - size.width()) / 2
                                                : scaledByFont(3 * Theme::spacing / 2);
        button.icon.paint(&painter,
                          QRect(words.left() + inset, words.top(), size.width(), words.height()));
        words.setLeft(words.left() + size.width() + inset / 3);
    }
    painter.drawText(words, Qt::AlignCenter | Qt::TextHideMnemonic, button.text);
}

void paintMenuBarItem(QPainter& painter, const QStyleOptionMenuItem& item) {
    const Theme theme = Theme::of(item.palette);
    const bool selected = has(item, QStyle::State_Selected);
    painter.fillRect(item.rect, theme.card);
    if (selected) {
        fillRounded(painter, item.rect.adjusted(0, 2, 0, -2), 5, theme.raised);
    }
    painter.setPen(selected ? theme.text : theme.secondary);
    painter.drawText(item.rect, Qt::AlignCenter | Qt::TextShowMnemonic, item.text);
}

void paintMenuItem(QPainter& painter, const QStyleOptionMenuItem& item) {
    const Theme theme = Theme::of(item.palette);
    const QRect row = item.rect.adjusted(4, 0, -4, 0);
    if (item.menuItemType == QStyleOptionMenuItem::Separator) {
        painter.fillRect(QRect(row.left() + 4, row.center().y(), row.width() - 8, 1), theme.line);
        return;
    }
    const bool enabled = has(item, QStyle::State_Enabled);
    if (enabled && has(item, QStyle::State_Selected)) {
        fillRounded(painter, row, 5, theme.raised);
    }
    const QColor ink =
        enabled ? theme.text : item.palette.color(QPalette::Disabled, QPalette::Text);
    if (item.checked) {
        const double side = scaledByFont(14);
        paintGlyph(painter, Glyph::Tick,
                   QRectF(row.left() + 6, QRectF(row).center().y() - side / 2, side, side), ink);
    }
    QRect text = row.adjusted(12 + scaledByFont(14), 0, -10, 0);
    if (!item.icon.isNull()) {
        const int side = scaledByFont(iconSide);
        item.icon.paint(&painter, QRect(text.topLeft(), QSize(side, text.height())));
        text.setLeft(text.left() + side + Theme::spacing);
    }
    painter.setPen(ink);
    painter.drawText(text, Qt::AlignVCenter | Qt::TextShowMnemonic, item.text.section('\t', 0, 0));
    painter.setPen(enabled ? theme.secondary : ink);
    painter.drawText(text, Qt::AlignVCenter | Qt::AlignRight,
                     item.menuItemType == QStyleOptionMenuItem::SubMenu
                         ? QString(u'›')
                         : item.text.section('\t', 1));
}

void paintHeader(QPainter& painter, const QStyleOptionHeader& header) {
    const Theme theme = Theme::of(header.palette);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(header.rect, theme.card);
    painter.fillRect(header.rect.adjusted(0, header.rect.height() - 1, 0, 0), theme.line);
    painter.setFont(fontFor(TextStyle::Caption));
    painter.setPen(theme.secondary);
    painter.drawText(header.rect.adjusted(cellMargin, 0, -cellMargin, 0),
                     static_cast<int>(header.textAlignment | Qt::AlignVCenter), header.text);
}

void paintViewItem(QPainter& painter, const QStyleOptionViewItem& item) {
    const Theme theme = Theme::of(item.palette);
    // Cells of one row meet exactly, so that stripes and selections read as whole rows.
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (has(item, QStyle::State_Selected)) {
        const QColor accent = item.palette.color(QPalette::Highlight);
        const bool isActive = item.widget != nullptr && item.widget->hasFocus();
        painter.fillRect(item.rect, mix(theme.card, accent, isActive ? 0.3 : 0.16));
        if (item.index.column() == 0) {
            painter.fillRect(QRect(item.rect.topLeft(), QSize(4, item.rect.height())),
                             isActive ? theme.text : accent);
        }
    } else if (item.backgroundBrush != Qt::NoBrush) {
        painter.fillRect(item.rect, item.backgroundBrush);
    } else if (item.features.testFlag(QStyleOptionViewItem::Alternate)) {
        painter.fillRect(item.rect, mix(theme.card, theme.raised, 0.4));
    }
    QRect text = item.rect.adjusted(cellMargin, 0, -cellMargin, 0);
    if (item.features.testFlag(QStyleOptionViewItem::HasDecoration)) {
        const int side = item.decorationSize.width();
        item.icon.paint(&painter, QRect(text.topLeft(), QSize(side, text.height())));
        text.setLeft(text.left() + side + Theme::spacing);
    }
    painter.setFont(item.font);
    painter.setPen(item.palette.color(QPalette::Text));
    painter.drawText(text, static_cast<int>(item.displayAlignment),
                     painter.fontMetrics().elidedText(item.text, Qt::ElideRight, text.width()));
}

void paintChevron(QPainter& painter, const QRectF& rect, double pointing, const QColor& colour) {
    const QPointF tip = rect.center() + QPointF(-2, 2 * pointing);
    painter.setPen(roundPen(colour, 1.6));
    painter.drawPolyline(
        QPolygonF({tip + QPointF(-4, -4 * pointing), tip, tip + QPointF(4, -4 * pointing)}));
}

void paintField(QPainter& painter, const QStyleOption& option) {
    fillRounded(painter, option.rect, Theme::controlRadius, Theme::of(option.palette).raised);
    paintFocusRing(painter, option);
}

void paintSwitch(QPainter& painter, const QStyleOption& option) {
    const Theme theme = Theme::of(option.palette);
    const bool isOn = has(option, QStyle::State_On);
    const QRectF track = option.rect;
    const double radius = track.height() / 2;
    fillRounded(painter, track, radius, isOn ? accentOf(option) : theme.raised);
    if (!isOn) {
        strokeRounded(painter, track, radius, QPen(theme.secondary, 1));
    }
    fillCircle(painter, {isOn ? track.right() - radius : track.left() + radius, track.center().y()},
               radius * 0.64, isOn ? theme.onAccent : theme.secondary);
    if (has(option, QStyle::State_HasFocus)) {
        strokeRounded(painter, track, radius, QPen(theme.text, Theme::focusWidth));
    }
}

void paintTrack(QPainter& painter, const QStyleOption& option, const QRectF& track, double share) {
    const double radius = track.height() / 2;
    fillRounded(painter, track, radius, Theme::of(option.palette).line);
    if (share > 0) {
        const double width = std::max(track.height(), track.width() * share);
        fillRounded(painter, {track.topLeft(), QSizeF(width, track.height())}, radius,
                    accentOf(option));
    }
}

void paintSlider(QPainter& painter, const QStyleOption& option, const QRectF& handle) {
    const QPointF centre(handle.center().x(), QRectF(option.rect).center().y());
    const QRectF track(option.rect.left() + 2, centre.y() - 2.5, option.rect.width() - 4, 5);
    paintTrack(painter, option, track, (centre.x() - track.left()) / track.width());
    const double radius = std::min(handle.width(), handle.height()) / 2;
    if (has(option, QStyle::State_HasFocus)) {
        fillCircle(painter, centre, radius, Theme::of(option.palette).text);
    }
    fillCircle(painter, centre, radius - Theme::focusWidth, accentOf(option));
}

} // namespace quartet::controlArt
