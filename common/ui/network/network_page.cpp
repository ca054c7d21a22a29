#include "common/ui/network/network_page.h"

#include "common/ui/play/preferences.h"
#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/bar.h"
#include "common/ui/widgets/page_parts.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QListWidget>

namespace quartet {

NetworkPage::NetworkPage(const GameModule& game, AppServices services)
    : game_(game), services_(std::move(services)),
      heading_(makeCentredLabel(TextStyle::Title, Emphasis::Primary)),
      note_(makeCentredLabel(TextStyle::Body, Emphasis::Secondary)),
      status_(makeCentredLabel(TextStyle::Strong, Emphasis::Primary)), list_(new QListWidget),
      buttons_(new QHBoxLayout) {
    setAccent(this, game.accent());
    setFocusProxy(list_);
    note_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    note_->setFocusPolicy(Qt::NoFocus);
    list_->setFont(fontFor(TextStyle::Heading));
    list_->setSpacing(Theme::spacing / 2);
    connect(list_, &QListWidget::activated, this, &NetworkPage::entryChosen);

    auto* content = new QVBoxLayout;
    content->setSpacing(scaledByFont(3 * Theme::spacing / 2));
    for (QLabel* label : {heading_, note_, status_}) {
        content->addWidget(label);
    }
    content->addWidget(inPanel(list_), 1);
    content->addLayout(buttons_);
    auto* grid = new QGridLayout;
    grid->addLayout(content, 1, 1);
    for (const int line : {0, 1, 2}) {
        grid->setColumnStretch(line, line == 1 ? 6 : 1);
        grid->setRowStretch(line, line == 1 ? 9 : 1);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(makeBackBar(services_.preferences.keys(), [this] {
        return std::pair(game_.name(), tr("Over the local network"));
    }));
    column->addLayout(grid, 1);
}

void NetworkPage::setTexts(const QString& heading, const QString& note) {
    heading_->setText(heading);
    note_->setText(note);
    list_->setAccessibleName(heading);
}

void NetworkPage::setStatus(const QString& status) {
    if (status != status_->text()) {
        status_->setText(status);
        tellScreenReader(list_, status);
    }
}

void NetworkPage::fillList(const QList<std::pair<QString, QString>>& entries) {
    const bool wasEmpty = list_->count() == 0;
    const QString current = currentKey();
    list_->clear();
    for (const auto& [text, key] : entries) {
        auto* item = new QListWidgetItem(text, list_);
        item->setData(Qt::UserRole, key);
        if (key == current || (wasEmpty && list_->count() == 1)) {
            list_->setCurrentItem(item);
        }
    }
}

QString NetworkPage::currentKey() const {
    const QListWidgetItem* item = list_->currentItem();
    return item != nullptr ? item->data(Qt::UserRole).toString() : QString();
}

} // namespace quartet
