#include "games/duel/ui/matches_page.h"

#include "common/storage/results.h"
#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/dialogs.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/art/match_wording.h"
#include "games/duel/rules/rules.h"

#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTableView>

namespace quartet::duel {

MatchesPage::MatchesPage(Store& store)
    : store_(store), model_(store), count_(makeLabel(TextStyle::Body, Emphasis::Secondary)),
      filter_(new QComboBox), delete_(makeButton(Emphasis::Secondary)),
      watch_(makeButton(Emphasis::Primary)), table_(makeTable(&model_)), list_(inPanel(table_)),
      empty_(new EmptyNote(Glyph::Film)) {
    QLabel* heading = makeLabel(TextStyle::Title);
    filter_->setFont(fontFor(TextStyle::Body));
    filter_->setFixedWidth(scaledByFont(22 * Theme::spacing));
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    const auto fitTo = [this](int column, const QString& sample) {
        table_->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Fixed);
        table_->setColumnWidth(column, table_->fontMetrics().horizontalAdvance(sample) +
                                           4 * Theme::spacing);
    };
    fitTo(MatchModel::TurnsColumn, "00000");
    fitTo(MatchModel::DateColumn, "00 Www 0000  00:00");

    auto* top = new QHBoxLayout;
    top->setSpacing(Theme::spacing);
    top->addWidget(heading);
    top->addWidget(count_, 1);
    top->addWidget(filter_);
    top->addWidget(delete_);
    top->addWidget(watch_);
    column().addLayout(top);
    column().addWidget(list_, 1);
    column().addWidget(empty_, 1);

    connect(filter_, &QComboBox::activated, this, &MatchesPage::loadMatches);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &MatchesPage::followSelection);
    connect(table_, &QTableView::doubleClicked, this, &MatchesPage::watch);
    connect(watch_, &QPushButton::clicked, this, &MatchesPage::watch);
    connect(delete_, &QPushButton::clicked, this, &MatchesPage::askToDelete);
    connect(empty_->button(), &QPushButton::clicked, this, &MatchesPage::newMatchRequested);
    keepTranslated(this, [this, heading] {
        heading->setText(tr("Matches"));
        table_->setAccessibleName(heading->text());
        nameComboBox(filter_, tr("Player"));
        delete_->setText(tr("Delete"));
        watch_->setText(tr("Watch replay"));
        empty_->setTexts(tr("No matches yet"),
                         tr("Every finished duel will be listed here, ready to watch again."),
                         tr("Play Duel"));
        if (isVisible()) {
            reload();
        }
    });
}

MatchFilter MatchesPage::filter() const {
    const int index = filter_->currentIndex() - 1;
    return index < 0 ? MatchFilter() : participants_.at(index);
}

QList<qint64> MatchesPage::chosenIds() const {
    QList<qint64> ids;
    for (const QItemSelectionRange& range : table_->selectionModel()->selection()) {
        ids << model_.ids().mid(range.top(), range.height());
    }
    return ids;
}

void MatchesPage::reload() {
    const MatchFilter before = filter();
    participants_ = Matches(store_, rules().id).participants();
    filter_->clear();
    filter_->addItem(tr("All players"));
    for (const Participant& participant : std::as_const(participants_)) {
        filter_->addItem(MatchWording::nameOf(participant));
    }
    filter_->setCurrentIndex(before ? static_cast<int>(participants_.indexOf(*before)) + 1 : 0);
    loadMatches();
}

void MatchesPage::loadMatches() {
    const QModelIndex current = table_->currentIndex();
    const qint64 currentId = current.isValid() ? model_.ids().at(current.row()) : 0;
    model_.load(filter());
    const QList<qint64>& ids = model_.ids();
    for (QWidget* part : QWidgetList{count_, filter_, delete_, watch_, list_}) {
        part->setHidden(ids.isEmpty());
    }
    empty_->setVisible(ids.isEmpty());
    count_->setText(QLocale().toString(ids.size()));
    // Back from a replay, the player finds the list where it was.
    table_->selectRow(std::max(0, static_cast<int>(ids.indexOf(currentId))));
    table_->scrollTo(table_->currentIndex());
    followSelection();
}

void MatchesPage::followSelection() {
    const qsizetype chosen = chosenIds().size();
    watch_->setEnabled(chosen == 1);
    delete_->setEnabled(chosen > 0);
}

void MatchesPage::watch() {
    if (const QList<qint64> ids = chosenIds(); ids.size() == 1) {
        if (const auto replay = Results(store_).replayOf(ids.first())) {
            emit watchRequested(*replay);
        } else {
            reload();
        }
    }
}

void MatchesPage::askToDelete() {
    const QList<qint64> ids = chosenIds();
    if (ids.isEmpty()) {
        return;
    }
    confirm(
        this,
        ids.size() == 1 ? tr("Delete this match?") : tr("Delete %L1 matches?").arg(ids.size()),
        tr("Deleted replays cannot be brought back. Ratings are worked out again without them."),
        tr("Delete"), [this, ids] {
            Results(store_).remove(ids);
            reload();
        });
}

void MatchesPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        reload();
        (model_.ids().isEmpty() ? static_cast<QWidget*>(empty_) : table_)->setFocus();
    }
}

void MatchesPage::keyPressEvent(QKeyEvent* event) {
    const int key = table_->hasFocus() ? event->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        watch();
    } else if (key == Qt::Key_Delete) {
        askToDelete();
    } else {
        CentredPage::keyPressEvent(event);
    }
}

} // namespace quartet::duel
