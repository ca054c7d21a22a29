#include "common/ui/theme/style.h"

#include "common/ui/graphics/painting.h"
#include "common/ui/theme/control_art.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace quartet {

using namespace controlArt;

namespace {

/// Whether what `bar` scrolls lies straight on the window, with no card under it.
bool scrollsOverWindow(const QWidget* bar) {
    for (const QWidget* outer = bar; outer != nullptr; outer = outer->parentWidget()) {
        if (const auto* area = qobject_cast<const QAbstractScrollArea*>(outer)) {
            return area->viewport()->backgroundRole() == QPalette::Window;
        }
    }
    return false;
}

/// Qt would cut a long entry off in the middle of a letter.
QStyleOptionComboBox elided(QStyleOptionComboBox label, const QRect& field) {
    const int icon = label.currentIcon.isNull() ? 0 : label.iconSize.width() + 4;
    label.currentText =
        label.fontMetrics.elidedText(label.currentText, Qt::ElideRight, field.width() - icon);
    return label;
}

} // namespace

Style::Style() : QProxyStyle("fusion") {}

void Style::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (qobject_cast<QAbstractButton*>(widget) != nullptr) {
        widget->setAttribute(Qt::WA_Hover);
    } else if (auto* box = qobject_cast<QComboBox*>(widget)) {
        // Qt's own would paint the entries as a menu's, and take an "&" in a name for a shortcut.
        box->setItemDelegate(new QStyledItemDelegate(box));
        box->view()->installEventFilter(this);
    }
}

/// Keeps Esc for a combo box's open list. Qt 6.4 would close that, and pass the key on to the page.
bool Style::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool cancels = event->type() == QEvent::ShortcutOverride &&
                         static_cast<QKeyEvent*>(event)->matches(QKeySequence::Cancel);
    if (cancels) {
        event->accept();
    }
    return cancels;
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    const PainterScope scope(*painter);
    painter->setRenderHint(QPainter::Antialiasing);
    const Theme theme = Theme::of(option->palette);
    switch (element) {
    case PE_PanelButtonTool:
        paintToolPanel(*painter, *option, widget);
        break;
    case PE_PanelMenu:
        painter->fillRect(option->rect, theme.line);
        painter->fillRect(option->rect.adjusted(1, 1, -1, -1), theme.card);
        break;
    case PE_IndicatorCheckBox:
        paintSwitch(*painter, *option);
        break;
    case PE_PanelLineEdit:
        // One without a frame lies inside a spin box or combo box, which has painted the field.
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame != nullptr && frame->lineWidth > 0) {
            paintField(*painter, *option);
        }
        break;
    case PE_PanelScrollAreaCorner:
        painter->fillRect(option->rect, theme.card);
        break;
    case PE_FrameFocusRect: // Each control draws a ring of its own.
    case PE_FrameMenu:
    case PE_PanelItemViewRow:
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
    const auto* progress = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
    const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option);
    if (element == CE_PushButton && button != nullptr) {
        paintButtonPanel(*painter, *button, isPrimaryButton(widget),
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
    } else if (element == CE_ProgressBar && progress != nullptr) {
        const QRectF all = option->rect;
        paintTrack(*painter, *option, {all.left(), all.center().y() - 4, all.width(), 8},
                   static_cast<double>(progress->progress - progress->minimum) /
                       std::max(1, progress->maximum - progress->minimum));
    } else if (element == CE_ComboBoxLabel && combo != nullptr) {
        const QStyleOptionComboBox label =
            elided(*combo, subControlRect(CC_ComboBox, combo, SC_ComboBoxEditField, widget));
        QProxyStyle::drawControl(element, &label, painter, widget);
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
    painter->setRenderHint(QPainter::Antialiasing);
    if (control == CC_SpinBox) {
        paintField(*painter, *option);
        paintChevron(*painter, part(SC_SpinBoxUp).translated(0, 2), -1, theme.secondary);
        paintChevron(*painter, part(SC_SpinBoxDown).translated(0, -2), 1, theme.secondary);
    } else if (control == CC_ComboBox) {
        paintField(*painter, *option);
        paintChevron(*painter, part(SC_ComboBoxArrow).translated(-2, 0), 1, theme.secondary);
    } else if (control == CC_Slider) {
        paintSlider(*painter, *option, part(SC_SliderHandle));
    } else if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, scrollsOverWindow(widget) ? theme.window : theme.card);
        fillRounded(*painter, part(SC_ScrollBarSlider).adjusted(4, 4, -4, -4), 3, theme.secondary);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const {
    const int step = scaledByFont(Theme::spacing);
    const QSize usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_PushButton:
        return {contents.width() + 4 * step, std::max(contents.height() + 2 * step, 5 * step)};
    case CT_HeaderSection:
    case CT_ItemViewItem:
        return {usual.width() + 2 * cellMargin, std::max(usual.height() + 2 * step, 5 * step)};
    case CT_ComboBox:
    case CT_LineEdit:
    case CT_SpinBox:
        return {usual.width() + 2 * step, std::max(usual.height() + step, 5 * step)};
    case CT_MenuItem: {
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        const bool isSeparator =
            item != nullptr && item->menuItemType == QStyleOptionMenuItem::Separator;
        return {usual.width() + 5 * step, isSeparator ? step + 1 : usual.height() + step};
    }
    default:
        return usual;
    }
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                            SubControl part, const QWidget* widget) const {
    QRect usual = QProxyStyle::subControlRect(control, option, part, widget);
    if (const auto* box = qobject_cast<const QComboBox*>(widget);
        box != nullptr && control == CC_ComboBox && part == SC_ComboBoxListBoxPopup) {
        // The list shows whole what the box has to shorten.
        const int scrollBar = pixelMetric(PM_ScrollBarExtent, option, widget);
        usual.setWidth(std::max(usual.width(), box->view()->sizeHintForColumn(0) + scrollBar));
    }
    const bool isComboText = control == CC_ComboBox && part == SC_ComboBoxEditField;
    return isComboText ? usual.adjusted(Theme::spacing, 0, 0, 0) : usual;
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option,
                            const QWidget* widget) const {
    const QRect usual = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    const bool isFieldText =
        element == SE_LineEditContents && frame != nullptr && frame->lineWidth > 0;
    return isFieldText ? usual.adjusted(Theme::spacing, 0, -Theme::spacing, 0) : usual;
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* data) const {
    switch (hint) {
    case SH_ComboBox_Popup: // A list that drops down, not a menu that covers the box.
    case SH_Slider_PageSetButtons:
        return 0;
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option,
                       const QWidget* widget) const {
    switch (metric) {
    case PM_MenuVMargin:
        return Theme::spacing / 2;
    case PM_ButtonIconSize:
    case PM_SmallIconSize:
        return scaledByFont(iconSide);
    case PM_IndicatorWidth:
        return scaledByFont(switchSize.width());
    case PM_IndicatorHeight:
        return scaledByFont(switchSize.height());
    case PM_SliderLength:
    case PM_SliderThickness:
        return scaledByFont(5 * Theme::spacing / 2);
    case PM_CheckBoxLabelSpacing:
    case PM_MenuBarHMargin:
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return scaledByFont(Theme::spacing);
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

} // namespace quartet
