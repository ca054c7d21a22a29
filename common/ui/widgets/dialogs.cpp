#include "common/ui/widgets/dialogs.h"

#include "common/storage/cause.h"
#include "common/ui/graphics/painting.h"
#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/file_types.h"
#include "common/ui/widgets/modal_overlay.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QFileDialog>
#include <QPlainTextEdit>
#include <QScreen>
#include <QScrollArea>

namespace quartet {
namespace {

constexpr int step = Theme::spacing;
constexpr int titleBar = 4 * step;

/// Lets a dialog scroll that a large font has made too big for the screen.
void fitToScreen(QDialog& dialog) {
    QLayout* layout = dialog.layout();
    const QSize room = roomForDialog(dialog);
    if (layout == nullptr || layout->sizeConstraint() != QLayout::SetFixedSize) {
        return;
    }
    const QSize wanted = layout->totalSizeHint();
    if (wanted.boundedTo(room) == wanted) {
        return;
    }
    QWidget* focused = dialog.focusWidget();
    auto* content = new QWidget;
    content->setLayout(layout);
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    auto* outer = new QVBoxLayout(&dialog);
    outer->setContentsMargins({});
    outer->addWidget(area);
    dialog.setFixedSize((wanted + QSize(2 * step, 2 * step)).boundedTo(room));
    if (focused != nullptr) {
        focused->setFocus();
    }
}

/// Qt centres a dialog without allowing for its title bar, which a low screen would cut off.
void makeRoomForTitleBar(QDialog& dialog) {
    QRect place = dialog.geometry();
    if (const int top = dialog.screen()->availableGeometry().top() + titleBar; place.top() < top) {
        place.moveTop(top);
        dialog.setGeometry(place);
    }
}

} // namespace

QSize roomForDialog(const QDialog& dialog) {
    return dialog.parentWidget()->screen()->availableSize() - QSize(2 * step, titleBar + step);
}

void openWithOverlay(QDialog* dialog) {
    fitToScreen(*dialog);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // The second half of a double click may be queued already, and must not answer it again.
    QObject::connect(dialog, &QDialog::finished, dialog, [dialog] { dialog->setEnabled(false); });
    new ModalOverlay(dialog->parentWidget()->window(), dialog);
    dialog->open();
    makeRoomForTitleBar(*dialog);
}

void askForPaths(QFileDialog* dialog, std::function<void(const QStringList&)> use) {
    tellTypesByName(*dialog);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, dialog->parentWidget(), std::move(use),
                     Qt::QueuedConnection);
    openWithOverlay(dialog);
}

void askForPath(QFileDialog* dialog, std::function<void(const QString&)> use) {
    tellTypesByName(*dialog);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog->parentWidget(), std::move(use),
                     Qt::QueuedConnection);
    openWithOverlay(dialog);
}

FormDialog::FormDialog(const QString& title, QWidget* parent) : QDialog(parent), column_(this) {
    setWindowTitle(title);
    if (parent != nullptr) {
        setAccent(this, parent->palette().color(QPalette::Highlight));
    }
    column_.setSizeConstraint(QLayout::SetFixedSize);
    column_.setContentsMargins(QMargins(3, 2, 3, 3) * scaledByFont(step));
    column_.setSpacing(scaledByFont(3 * step / 2));
    column_.addStrut(scaledByFont(52 * step));
    column_.addWidget(makeLabel(TextStyle::Title, Emphasis::Primary, title));
}

/// It grows downwards, and a window manager would let its buttons leave the screen.
void FormDialog::resizeEvent(QResizeEvent* event) {
    QDialog::resizeEvent(event);
    const int overhang = frameGeometry().bottom() - screen()->availableGeometry().bottom();
    if (isVisible() && overhang > 0) {
        move(x(), y() - overhang);
    }
}

void FormDialog::addText(const QString& text) {
    constexpr int longestParagraph = 500;
    if (text.size() > longestParagraph || text.count('\n') > 8) {
        auto* page = new QPlainTextEdit;
        page->setPlainText(text);
        page->setReadOnly(true);
        page->setAccessibleName(windowTitle());
        page->setFrameShape(QFrame::NoFrame);
        page->setFont(fontFor(TextStyle::Body));
        page->setFixedSize(scaledByFont(78 * step), scaledByFont(40 * step));
        column_.addWidget(page);
        return;
    }
    setAccessibleDescription(text);
    QLabel* label = makeLabel(TextStyle::Body, Emphasis::Primary, text);
    label->setWordWrap(true);
    column_.addWidget(label);
}

QPushButton* FormDialog::addButtons(const QString& acceptText, QPushButton* third,
                                    const QString& cancelText) {
    QPushButton* cancel = makeButton(Emphasis::Secondary, cancelText);
    QPushButton* proceed = makeButton(Emphasis::Primary, acceptText);
    addButtonRow(cancel, third, proceed);
    proceed->setDefault(true);
    setTabOrder(proceed, cancel);
    return proceed;
}

void FormDialog::addCautiousButtons(const QString& acceptText) {
    QPushButton* cancel = makeButton(Emphasis::Primary, tr("Cancel"));
    addButtonRow(cancel, nullptr, makeButton(Emphasis::Secondary, acceptText));
    cancel->setDefault(true);
    cancel->setFocus();
}

void FormDialog::addButtonRow(QPushButton* cancel, QPushButton* third, QPushButton* proceed) {
    proceed->setMinimumWidth(scaledByFont(18 * step));
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(scaledByFont(step));
    column_.addSpacing(step / 2);
    column_.addLayout(buttons);
    buttons->addStretch();
    for (QPushButton* button : {cancel, third, proceed}) {
        if (button != nullptr) {
            buttons->addWidget(button);
        }
    }
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(proceed, &QPushButton::clicked, this, &QDialog::accept);
}

void FormDialog::addObjectionLine() {
    objection_ = makeLabel(TextStyle::Strong);
    objection_->setWordWrap(true);
    objection_->setMargin(step);
    objection_->setAutoFillBackground(true);
    QPalette tinted = objection_->palette();
    const Theme theme = Theme::of(palette());
    tinted.setColor(QPalette::Window, mix(theme.window, theme.gold, 0.25));
    objection_->setPalette(tinted);
    objection_->hide();
    column_.addWidget(objection_);
}

void FormDialog::acceptUnless(const QString& objection) {
    objection_->setText(objection);
    if (objection.isEmpty()) {
        QDialog::accept();
    } else {
        objection_->show();
        tellScreenReader(this, objection);
    }
}

void FormDialog::withdrawObjection() {
    objection_->hide();
}

void confirm(QWidget* parent, const QString& title, const QString& text, const QString& acceptText,
             std::function<void()> proceed) {
    auto* dialog = new FormDialog(title, parent);
    dialog->addText(text);
    dialog->addCautiousButtons(acceptText);
    QObject::connect(dialog, &QDialog::accepted, parent, std::move(proceed));
    openWithOverlay(dialog);
}

void explain(QWidget* parent, const QString& title, const QString& text) {
    auto* dialog = new FormDialog(title, parent);
    dialog->addText(text);
    QPushButton* close = makeButton(Emphasis::Primary, FormDialog::tr("Got it"));
    dialog->column().addWidget(close, 0, Qt::AlignRight);
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::reject);
    openWithOverlay(dialog);
}

void attempt(QWidget* parent, const QString& title, const QString& subject,
             const std::function<void()>& work) {
    try {
        work();
    } catch (const InvalidData& error) {
        explain(parent, title,
                subject.isEmpty() ? causeOf(error)
                                  : FormDialog::tr("%1: %2").arg(subject, causeOf(error)));
    }
}

} // namespace quartet
