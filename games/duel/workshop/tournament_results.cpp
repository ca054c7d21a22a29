#include "games/duel/workshop/tournament_results.h"

#include "common/ui/widgets/dialogs.h"
#include "common/ui/widgets/page_parts.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/arena/tournament_export.h"
#include "games/duel/arena/tournament_store.h"
#include "games/duel/art/match_wording.h"
#include "games/duel/workshop/standings_table.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QStackedWidget>
#include <QTableView>

namespace quartet::duel {
namespace {

constexpr int step = Theme::spacing;
constexpr int playersColumn = 2;

QTableView* withoutFrame(QTableView* table) {
    table->setFrameShape(QFrame::NoFrame);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    return table;
}

QModelIndex chosenRowOf(const QTableView* table) {
    return table->selectionModel()->selectedRows().value(0);
}

QString playersOf(const Tournament& plan) {
    QStringList names;
    for (const Entrant& entrant : plan.entrants) {
        names << MatchWording::nameOf(entrant.participant);
    }
    return names.join(", ");
}

} // namespace

TournamentResults::TournamentResults(Store& store)
    : store_(store), header_(new QHBoxLayout), pages_(new QStackedWidget),
      gamesTable_(withoutFrame(makeTable(&games_))),
      historyTable_(withoutFrame(makeTable(&history_))), export_(makeButton(Emphasis::Secondary)),
      watch_(makeButton(Emphasis::Secondary)), open_(makeButton(Emphasis::Secondary)),
      delete_(makeButton(Emphasis::Secondary)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(step / 2);
    column->addLayout(header_);
    addPage(makeStandings(), QT_TR_NOOP("Standings"));
    addPage(gamesTable_, QT_TR_NOOP("Games"));
    addPage(historyTable_, QT_TR_NOOP("History"));
    header_->addStretch();
    for (QPushButton* button : {export_, watch_, open_, delete_}) {
        header_->addWidget(button);
    }
    column->addWidget(pages_, 1);

    connect(&tabs_, &QButtonGroup::idClicked, this, &TournamentResults::showPage);
    connect(export_, &QPushButton::clicked, this, &TournamentResults::askToExport);
    connect(watch_, &QPushButton::clicked, this, &TournamentResults::watch);
    connect(gamesTable_, &QTableView::activated, this, &TournamentResults::watch);
    connect(open_, &QPushButton::clicked, this, &TournamentResults::open);
    connect(historyTable_, &QTableView::activated, this, &TournamentResults::open);
    connect(delete_, &QPushButton::clicked, this, &TournamentResults::askToDelete);
    for (const QTableView* table : {gamesTable_, historyTable_}) {
        connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                &TournamentResults::showButtons);
    }
    keepTranslated(this, [this] {
        export_->setText(tr("Export…"));
        watch_->setText(tr("Watch"));
        open_->setText(tr("Open"));
        delete_->setText(tr("Delete…"));
        gamesTable_->setAccessibleName(tr("Games"));
        historyTable_->setAccessibleName(tr("History"));
        history_.setHorizontalHeaderLabels({"#", tr("Begun"), tr("Players"), tr("Played")});
    });
    QHeaderView* headings = historyTable_->horizontalHeader();
    headings->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    headings->setSectionResizeMode(QHeaderView::Fixed);
    headings->setSectionResizeMode(playersColumn, QHeaderView::Stretch);
    showPage(StandingsPage);
}

void TournamentResults::addPage(QWidget* content, const char* title) {
    QPushButton* tab = makeTab();
    keepTranslated(tab, [tab, title] { tab->setText(tr(title)); });
    tabs_.addButton(tab, pages_->addWidget(content));
    header_->addWidget(tab);
}

QWidget* TournamentResults::makeStandings() {
    QTableView* table = withoutFrame(makeStandingsTable(&standings_));
    QLabel* legend = makeLabel(TextStyle::Caption, Emphasis::Secondary);
    legend->setWordWrap(true);
    legend->setContentsMargins(step, 0, step, 0);
    keepTranslated(legend, [legend, table] {
        table->setAccessibleName(tr("Standings"));
        legend->setText(tr("Elo counts this tournament alone, with a 95% margin. The columns on "
                           "the right hold the points taken from each rival."));
    });
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addWidget(table, 1);
    column->addWidget(legend);
    return page;
}

void TournamentResults::setTournament(const KeptTournament& tournament) {
    games_.setTournament(tournament);
    standings_.setStandings(tournament.plan.entrants, tournament.crossTable());
    showPage(StandingsPage);
}

void TournamentResults::addGame(const TournamentGame& game) {
    games_.addGame(game);
    standings_.addGame(game.pairing.players, game.outcome);
    showButtons();
}

void TournamentResults::setPlaying(bool isPlaying) {
    if (std::exchange(isPlaying_, isPlaying) != isPlaying) {
        reload();
    }
}

void TournamentResults::reload() {
    if (pages_->currentIndex() == HistoryPage) {
        const qint64 chosen = chosenTournament().value_or(tournament().id);
        int chosenRow = 0;
        history_.setRowCount(0);
        const QList<ListedTournament> all = listTournaments(store_);
        for (const auto& [listed, played] : QList(all.rbegin(), all.rend())) {
            chosenRow = listed.id == chosen ? history_.rowCount() : chosenRow;
            const QString players = playersOf(listed.plan);
            const QList<QStandardItem*> cells{
                new QStandardItem(QString::number(listed.id)),
                new QStandardItem(
                    QLocale().toString(listed.startedAt.date(), QLocale::ShortFormat) +
                    listed.startedAt.toString("  HH:mm")),
                new QStandardItem(players),
                new QStandardItem(QString("%1 / %2").arg(played).arg(listed.plan.gameCount()))};
            cells.at(playersColumn)->setToolTip(plainToolTip(players));
            history_.appendRow(cells);
        }
        for (int column = 0; column < history_.columnCount(); ++column) {
            historyTable_->resizeColumnToContents(column);
        }
        historyTable_->selectRow(chosenRow);
    }
    showButtons();
}

void TournamentResults::showPage(int page) {
    pages_->setCurrentIndex(page);
    tabs_.button(page)->setChecked(true);
    if (page == GamesPage && !chosenRowOf(gamesTable_).isValid()) {
        gamesTable_->selectRow(0);
    }
    reload();
}

void TournamentResults::showButtons() {
    const int page = pages_->currentIndex();
    export_->setVisible(page == StandingsPage);
    export_->setEnabled(!tournament().games.isEmpty());
    watch_->setVisible(page == GamesPage);
    watch_->setEnabled(chosenMatch().has_value());
    open_->setVisible(page == HistoryPage);
    open_->setEnabled(chosenTournament() && !isPlaying_);
    delete_->setVisible(page == HistoryPage);
    delete_->setEnabled(chosenTournament().has_value());
}

std::optional<qint64> TournamentResults::chosenMatch() const {
    return tournament().games.value(chosenRowOf(gamesTable_).row()).match;
}

std::optional<qint64> TournamentResults::chosenTournament() const {
    const QModelIndex row = chosenRowOf(historyTable_);
    return row.isValid() ? std::optional(row.data().toLongLong()) : std::nullopt;
}

void TournamentResults::watch() {
    if (const std::optional<qint64> match = chosenMatch()) {
        emit watchRequested(*match);
    }
}

void TournamentResults::open() {
    if (const std::optional<qint64> id = chosenTournament(); id && !isPlaying_) {
        attempt(this, tr("The tournament cannot be opened"), {}, [&] {
            setTournament(findTournament(store_, *id));
            tabs_.button(StandingsPage)->setFocus();
            emit opened();
        });
    }
}

void TournamentResults::askToDelete() {
    const qint64 id = chosenTournament().value_or(0);
    const auto remove = [this, id] {
        removeTournament(store_, id);
        if (id == tournament().id) {
            emit deleted();
        }
        showPage(HistoryPage);
    };
    confirm(this, tr("Delete tournament %1?").arg(id),
            tr("Its standings will be gone. Its games stay under Matches."), tr("Delete"),
            [this, remove] { attempt(this, tr("The tournament was not deleted"), {}, remove); });
}

void TournamentResults::askToExport() {
    const QStringList suffixes{"html", "csv", "json"};
    const QStringList filters{tr("Web pages (*.html)"), tr("Spreadsheets (*.csv)"),
                              tr("JSON (*.json)")};
    auto* dialog = new QFileDialog(this, tr("Export the tournament"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(suffixes.first());
    dialog->selectFile(QString("tournament-%1").arg(tournament().id));
    connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString& filter) {
        dialog->setDefaultSuffix(suffixes.value(filters.indexOf(filter)));
    });
    askForPath(dialog, [this](const QString& path) {
        attempt(this, tr("The tournament was not exported"), QDir::toNativeSeparators(path),
                [&] { exportTournament(tournament(), path); });
    });
}

} // namespace quartet::duel
