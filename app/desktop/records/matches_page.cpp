#include "app/desktop/records/matches_page.h"

#include "app/desktop/records/player_filter.h"
#include "common/storage/results.h"
#include "common/ui/play/game_module.h"
#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/dialogs.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QTableView>

namespace quartet {

MatchesPage::MatchesPage(const AppServices& services)
    : services_(services), model_(services),
      count_(makeLabel(TextStyle::Body, Emphasis::Secondary)), games_(makeComboBox()),
      modes_(makeComboBox()), players_(new PlayerFilter(services)),
      delete_(makeButton(Emphasis::Secondary)), watch_(makeButton(Emphasis::Primary)),
      table_(makeTable(&model_)), list_(inPanel(table_)), empty_(new EmptyNote(Glyph::Film)) {
    QLabel* heading = makeLabel(TextStyle::Title);
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    table_->setTextElideMode(Qt::ElideMiddle); // A long name must not hide the rival's.
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table_->horizontalHeader()->setSectionResizeMode(MatchModel::GameColumn, QHeaderView::Stretch);

    auto* top = new QHBoxLayout;
    top->addWidget(heading);
    top->addWidget(count_, 1);
    top->addWidget(delete_);
    top->addWidget(watch_);
    auto* filters = new QHBoxLayout;
    for (QComboBox* filter : QList<QComboBox*>{games_, modes_, players_}) {
        filters->addWidget(filter, 1);
    }
    column().addLayout(top);
    column().addLayout(filters);
    column().addWidget(list_, 1);
    column().addWidget(empty_, 1);

    connect(games_, &QComboBox::activated, this, [this] {
        listModes();
        players_->offer(matches().participants());
        loadMatches();
    });
    connect(modes_, &QComboBox::activated, this, &MatchesPage::loadMatches);
    connect(players_, &QComboBox::activated, this, &MatchesPage::loadMatches);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &MatchesPage::followSelection);
    connect(table_, &QTableView::doubleClicked, this, &MatchesPage::watch);
    connect(watch_, &QPushButton::clicked, this, &MatchesPage::watch);
    connect(delete_, &QPushButton::clicked, this, &MatchesPage::askToDelete);
    connect(empty_->button(), &QPushButton::clicked, this,
            [this] { isFiltered() ? clearFilters() : emit newGameRequested(); });
    keepTranslated(this, [this, heading] {
        heading->setText(tr("Matches"));
        table_->setAccessibleName(heading->text());
        nameComboBox(games_, tr("Game"));
        nameComboBox(modes_, tr("Mode"));
        delete_->setText(tr("Delete"));
        watch_->setText(tr("Watch replay"));
        listGames();
        if (isVisible()) {
            reload();
        }
    });
}

const GameModule* MatchesPage::chosenGame() const {
    const int index = games_->currentIndex() - 1;
    return index < 0 ? nullptr : services_.games.at(static_cast<std::size_t>(index)).get();
}

Matches MatchesPage::matches() const {
    const GameModule* game = chosenGame();
    return {services_.store, game != nullptr ? std::optional(game->rules().id) : std::nullopt};
}

QList<qint64> MatchesPage::chosenIds() const {
    QList<qint64> ids;
    for (const QItemSelectionRange& range : table_->selectionModel()->selection()) {
        ids << model_.ids().mid(range.top(), range.height());
    }
    return ids;
}

void MatchesPage::listGames() {
    games_->clear();
    games_->addItem(tr("All games"));
    for (const auto& game : services_.games) {
        games_->addItem(game->name());
    }
    listModes();
}

void MatchesPage::listModes() {
    const GameModule* game = chosenGame();
    modes_->clear();
    modes_->addItem(tr("All modes"));
    modes_->setEnabled(game != nullptr);
    for (const Mode& mode : game != nullptr ? game->rules().modes : std::vector<Mode>()) {
        modes_->addItem(game->describeMode(mode.id).title, QString::fromStdString(mode.id));
    }
}

/// Filters that let nothing through any more are taken off.
void MatchesPage::reload() {
    players_->offer(matches().participants());
    loadMatches();
    if (model_.ids().isEmpty()) {
        clearFilters();
    }
}

bool MatchesPage::isFiltered() const {
    return chosenGame() != nullptr || players_->chosen();
}

void MatchesPage::clearFilters() {
    listGames();
    players_->setCurrentIndex(0);
    players_->offer(matches().participants());
    loadMatches();
}

void MatchesPage::loadMatches() {
    const qint64 currentId = model_.ids().value(table_->currentIndex().row());
    MatchFilter filter{players_->chosen()};
    if (modes_->currentIndex() > 0) {
        filter.mode = modes_->currentData().toString().toStdString();
    }
    model_.setIds(matches().ids(filter));
    const QList<qint64>& ids = model_.ids();
    for (QWidget* part : QWidgetList{count_, delete_, watch_, list_}) {
        part->setHidden(ids.isEmpty());
    }
    for (QWidget* part : QWidgetList{games_, modes_, players_}) {
        part->setHidden(ids.isEmpty() && !isFiltered());
    }
    if (isFiltered()) {
        empty_->setTexts(tr("Nothing found"), tr("No match fits these filters."), tr("Show all"));
    } else {
        empty_->setTexts(tr("No matches yet"),
                         tr("Every finished game will be listed here, ready to watch again."),
                         tr("Play a game"));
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
        if (Results(services_.store).replayOf(ids.first())) {
            services_.launcher->watchResult(ids.first());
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
    confirm(this,
            ids.size() == 1 ? tr("Delete this match?") : tr("Delete %L1 matches?").arg(ids.size()),
            tr("Deleted replays cannot be brought back. Best scores, solved levels and ratings "
               "are worked out again without them."),
            tr("Delete"), [this, ids] {
                Results(services_.store).remove(ids);
                reload();
            });
}

void MatchesPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        const qint64 newest = model_.ids().value(0);
        reload();
        if (model_.ids().value(0) > newest) { // Or it would lie out of sight, above the old place.
            table_->selectRow(0);
        }
        (model_.ids().isEmpty() ? static_cast<QWidget*>(empty_) : table_)->setFocus();
    }
}

/// Sizing the columns to their contents would read the whole list.
void MatchesPage::resizeEvent(QResizeEvent* event) {
    CentredPage::resizeEvent(event);
    const int room = contentsRect().width();
    const QFontMetrics bold(fontFor(TextStyle::Strong));
    table_->setColumnWidth(MatchModel::PlayersColumn, room * 22 / 100);
    table_->setColumnWidth(MatchModel::ResultColumn, room * 15 / 100);
    table_->setColumnWidth(MatchModel::ScoreColumn, bold.horizontalAdvance("  Wwww: 000,000  "));
    table_->setColumnWidth(MatchModel::DateColumn,
                           bold.horizontalAdvance("  00 Www 0000  00:00  "));
    table_->setColumnHidden(MatchModel::DateColumn, room < scaledByFont(110 * Theme::spacing));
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

} // namespace quartet
