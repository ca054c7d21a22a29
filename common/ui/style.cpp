#include "common/ui/style.h"

#include "common/ui/glyphs.h"
#include "common/ui/painting.h"
#include "common/ui/widget_helpers.h"

#include <QStyleOption>

namespace quartet {
namespace {

constexpr int cellMargin = 3 * Theme::spacing / 2;

bool has(const QStyleOption& option, QStyle::StateFlag flag) {
    return option.state.testFlag(flag);
}

void paintFocusRing(QPainter& painter, const QStyleOption& option) {
    if (has(option, QStyle::State_HasFocus)) {
        strokeRounded(painter, option.rect, Theme::controlRadius,
                      QPen(Theme::of(option.palette).text, Theme::focusWidth));
    }
}

void paintButtonPanel(QPainter& painter, const QStyleOption& option, const QWidget* widget,
                      bool flat) {
    const Theme theme = Theme::of(option.palette);
    const bool primary = isPrimaryButton(widget);
    const bool hovered = has(option, QStyle::State_MouseOver) && has(option, QStyle::State_Enabled);
    QColor fill = primary ? option.palette.color(QPalette::Highlight) : theme.raised;
    if (has(option, QStyle::State_Sunken)) {
        fill = fill.darker(112);
    } else if (hovered && !flat) {
        fill = mix(fill, primary ? Qt::white : theme.text, primary ? 0.18 : 0.08);
    }
    if (!flat || hovered || has(option, QStyle::State_On) || has(option, QStyle::State_Sunken)) {
        // A gap keeps the focus ring apart from a fill that is nearly as bright.
        const double gap = primary && has(option, QStyle::State_HasFocus) ? 4 : 0;
        fillRounded(painter, QRectF(option.rect).adjusted(gap, gap, -gap, -gap),
                    Theme::controlRadius - gap * 0.75, fill);
    }
    paintFocusRing(painter, option);
}

void paintButtonLabel(QPainter& painter, const QStyleOptionButton& button, const QWidget* widget) {
    const Theme theme = Theme::of(button.palette);
    const bool resting =
        button.features.testFlag(QStyleOptionButton::Flat) && !has(button, QStyle::State_On);
    const QColor plain = resting ? theme.secondary : button.palette.color(QPalette::ButtonText);
    painter.setPen(isPrimaryButton(widget) ? theme.onAccent : plain);
    painter.drawText(button.rect, Qt::AlignCenter | Qt::TextHideMnemonic, button.text);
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
        paintGlyph(painter, Glyph::Tick, QRectF(row.left() + 6, row.center().y() - 6, 14, 14), ink);
    }
    const QRect text = row.adjusted(26, 0, -10, 0);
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
                     static_cast<int>(header.textAlignment), header.text);
}

void paintViewItem(QPainter& painter, const QStyleOptionViewItem& item) {
    const Theme theme = Theme::of(item.palette);
    const QRect face = item.rect.adjusted(0, 1, 0, -1);
    if (has(item, QStyle::State_Selected)) {
        const QColor accent = item.palette.color(QPalette::Highlight);
        fillRounded(painter, face, Theme::controlRadius, mix(theme.card, accent, 0.13));
        strokeRounded(painter, face, Theme::controlRadius, QPen(accent, 2));
        paintFocusRing(painter, item);
    } else if (item.features.testFlag(QStyleOptionViewItem::Alternate)) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.fillRect(item.rect, mix(theme.card, theme.raised, 0.4));
    }
    const QRect text = item.rect.adjusted(cellMargin, 0, -cellMargin, 0);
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

} // namespace

Style::Style() : QProxyStyle("fusion") {}

void Style::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (qobject_cast<QAbstractButton*>(widget) != nullptr) {
        widget->setAttribute(Qt::WA_Hover);
    }
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    const PainterScope scope(*painter);
    painter->setRenderHint(QPainter::Antialiasing);
    const Theme theme = Theme::of(option->palette);
    switch (element) {
    case PE_PanelButtonTool:
        paintButtonPanel(*painter, *option, widget, !isPrimaryButton(widget));
        break;
    case PE_PanelMenu:
        painter->fillRect(option->rect, theme.line);
        painter->fillRect(option->rect.adjusted(1, 1, -1, -1), theme.card);
        break;
    case PE_FrameFocusRect: // Each control draws a ring of its own.
    case PE_FrameMenu:
    case PE_PanelItemViewRow:
    case PE_PanelLineEdit:
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
    const PainterScope scope(*painter);
    painter->setRenderHint(QPainter::Antialiasing);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
    const auto* cell = qstyleoption_cast<const QStyleOptionViewItem*>(option);
    if (element == CE_PushButton && button != nullptr) {
        paintButtonPanel(*painter, *button, widget,
                         button->features.testFlag(QStyleOptionButton::Flat));
        paintButtonLabel(*painter, *button, widget);
    } else if (element == CE_MenuBarItem && item != nullptr) {
        paintMenuBarItem(*painter, *item);
    } else if (element == CE_MenuItem && item != nullptr) {
        paintMenuItem(*painter, *item);
    } else if (element == CE_Header && header != nullptr) {
        paintHeader(*painter, *header);
    } else if (element == CE_ItemViewItem && cell != nullptr) {
        paintViewItem(*painter, *cell);
    } else if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(option->rect, Theme::of(option->palette).card);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                               QPainter* painter, const QWidget* widget) const {
    const PainterScope scope(*painter);
    const Theme theme = Theme::of(option->palette);
    const auto part = [&](SubControl sub) { return subControlRect(control, option, sub, widget); };
    if (control == CC_SpinBox) {
        painter->setRenderHint(QPainter::Antialiasing);
        fillRounded(*painter, option->rect, Theme::controlRadius, theme.raised);
        paintChevron(*painter, part(SC_SpinBoxUp).translated(0, 2), -1, theme.secondary);
        paintChevron(*painter, part(SC_SpinBoxDown).translated(0, -2), 1, theme.secondary);
        paintFocusRing(*painter, *option);
    } else if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, theme.window);
        painter->setRenderHint(QPainter::Antialiasing);
        fillRounded(*painter, part(SC_ScrollBarSlider).adjusted(4, 4, -4, -4), 3, theme.secondary);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const {
    constexpr int step = Theme::spacing;
    const QSize usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_PushButton:
        return {contents.width() + 4 * step, std::max(contents.height() + 2 * step, 5 * step)};
    case CT_HeaderSection:
    case CT_ItemViewItem:
        return {usual.width() + 2 * cellMargin, std::max(usual.height() + 2 * step, 5 * step)};
    case CT_SpinBox:
        return usual + QSize(2 * step, step);
    case CT_MenuItem: {
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        const bool isSeparator =
            item != nullptr && item->menuItemType == QStyleOptionMenuItem::Separator;
        return {usual.width() + 3 * step, isSeparator ? step + 1 : usual.height() + step};
    }
    default:
        return usual;
    }
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option,
                       const QWidget* widget) const {
    switch (metric) {
    case PM_MenuVMargin:
        return Theme::spacing / 2;
    case PM_MenuBarHMargin:
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return Theme::spacing;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

} // namespace quartet
