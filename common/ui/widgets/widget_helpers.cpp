#include "common/ui/widgets/widget_helpers.h"

#include <QComboBox>
#include <QEvent>
#include <QMenu>
#include <QScreen>

namespace quartet {
namespace {

constexpr const char* primaryProperty = "primary";

class LanguageWatcher : public QObject {
public:
    LanguageWatcher(QWidget* widget, std::function<void()> setTexts)
        : QObject(widget), setTexts_(std::move(setTexts)) {
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::LanguageChange) {
            setTexts_();
        }
        return false;
    }

private:
    std::function<void()> setTexts_;
};

} // namespace

void keepTranslated(QWidget* widget, std::function<void()> setTexts) {
    setTexts();
    new LanguageWatcher(widget, std::move(setTexts));
}

void setAccent(QWidget* widget, const QColor& accent) {
    // Only the role that is set here stops following the theme.
    QPalette palette;
    palette.setColor(QPalette::Highlight, accent);
    widget->setPalette(palette);
}

std::chrono::milliseconds frameIntervalOf(const QWidget& widget) {
    return std::chrono::milliseconds(
        static_cast<int>(1000 / std::clamp(widget.screen()->refreshRate(), 60.0, 144.0)));
}

QLabel* makeLabel(TextStyle style, Emphasis emphasis, const QString& text) {
    auto* label = new QLabel;
    styleLabel(*label, style, emphasis);
    label->setText(text);
    return label;
}

void styleLabel(QLabel& label, TextStyle style, Emphasis emphasis) {
    label.setTextFormat(Qt::PlainText);
    label.setFont(fontFor(style));
    if (emphasis == Emphasis::Secondary) {
        label.setForegroundRole(QPalette::PlaceholderText);
    }
}

QLabel* makeCentredLabel(TextStyle style, Emphasis emphasis, const QString& text) {
    QLabel* label = makeLabel(style, emphasis, text);
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    return label;
}

QPushButton* makeButton(Emphasis emphasis, const QString& text) {
    auto* button = new QPushButton(text);
    button->setFont(fontFor(TextStyle::Strong));
    if (emphasis == Emphasis::Primary) {
        makePrimary(button);
    }
    button->setCursor(Qt::PointingHandCursor);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

void makePrimary(QAbstractButton* button) {
    button->setProperty(primaryProperty, true);
}

bool isPrimaryButton(const QWidget* widget) {
    return widget != nullptr && widget->property(primaryProperty).toBool();
}

void attachMenu(QAbstractButton* button, std::function<void(QMenu&)> fill) {
    QObject::connect(button, &QAbstractButton::clicked, button, [button, fill = std::move(fill)] {
        auto* menu = new QMenu(button);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fill(*menu);
        const QSize size = menu->sizeHint();
        const bool isLow =
            button->mapTo(button->window(), QPoint()).y() > button->window()->height() / 2;
        menu->popup(button->mapToGlobal(
            QPoint(button->width() - size.width(), isLow ? -size.height() : button->height())));
    });
}

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

QComboBox* makeComboBox() {
    auto* box = new QComboBox;
    styleComboBox(*box);
    return box;
}

void styleComboBox(QComboBox& box) {
    box.setFont(fontFor(TextStyle::Body));
    box.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box.setMaxVisibleItems(12);
}

QPushButton* makeTab() {
    QPushButton* tab = makeButton(Emphasis::Secondary);
    tab->setFlat(true);
    tab->setCheckable(true);
    return tab;
}

} // namespace quartet
