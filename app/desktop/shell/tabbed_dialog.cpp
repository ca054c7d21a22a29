#include "app/desktop/shell/tabbed_dialog.h"

#include "app/desktop/shell/tab_order.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QScrollArea>
#include <QShortcut>
#include <QStackedWidget>

namespace quartet {

TabbedDialog::TabbedDialog(int pageHeight, QWidget* parent)
    : QDialog(parent), title_(makeLabel(TextStyle::Title)), top_(new QHBoxLayout),
      pages_(new QStackedWidget), buttons_(new QHBoxLayout) {
    constexpr int step = Theme::spacing;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(3 * step, 2 * step, 3 * step, 2 * step);
    column->setSpacing(3 * step / 2);
    column->addLayout(top_);
    column->addWidget(pages_, 1);
    column->addLayout(buttons_);
    top_->addWidget(title_, 1);

    connect(&tabs_, &QButtonGroup::idToggled, pages_, [this](int index, bool isChosen) {
        if (isChosen) {
            pages_->setCurrentIndex(index);
        }
    });
    for (const auto key : {QKeySequence::NextChild, QKeySequence::PreviousChild}) {
        const int way = key == QKeySequence::NextChild ? 1 : -1;
        new QShortcut(key, this, [this, way] {
            showPage((pages_->currentIndex() + way + pages_->count()) % pages_->count());
        });
    }
    const QWidget* window = parent;
    while (window->parentWidget() != nullptr) {
        window = window->parentWidget();
    }
    resize(QSize(scaledByFont(92 * step), scaledByFont(pageHeight + 17 * step))
               .boundedTo(window->size() - QSize(4 * step, 6 * step)));
}

bool TabbedDialog::focusNextPrevChild(bool next) {
    return tabThrough(*this, next) || QDialog::focusNextPrevChild(next);
}

void TabbedDialog::setTitle(const QString& title) {
    setWindowTitle(title);
    title_->setText(title);
}

void TabbedDialog::addPage(std::function<QString()> title, QWidget* page) {
    QPushButton* tab = makeTab();

    top_->addWidget(tab);
    tabs_.addButton(tab, pages_->addWidget(page));
    tab->setChecked(pages_->count() == 1);
    keepTranslated(tab, [tab, title = std::move(title)] { tab->setText(title()); });
}

void TabbedDialog::showPage(int index) {
    tabs_.button(index)->setChecked(true);
    pages_->currentWidget()->setFocus();
}

QWidget* TabbedDialog::makeScrolling(QVBoxLayout* column) {
    column->setContentsMargins({});
    column->addStretch();
    auto* content = new QWidget;
    content->setLayout(column);
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

QPushButton* TabbedDialog::addCloseButton() {
    QPushButton* close = makeButton(Emphasis::Primary);
    close->setMinimumWidth(scaledByFont(14 * Theme::spacing));
    buttons_->addStretch();
    buttons_->addWidget(close);
    close->setDefault(true);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    return close;
}

} // namespace quartet
