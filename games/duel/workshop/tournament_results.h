#pragma once

#include "common/storage/store.h"
#include "games/duel/workshop/standings_model.h"
#include "games/duel/workshop/tournament_games_model.h"

#include <QButtonGroup>
#include <QStandardItemModel>
#include <QWidget>

class QHBoxLayout;
class QPushButton;
class QStackedWidget;
class QTableView;

namespace quartet::duel {

/// One tournament's standings and games, and the history from which another can be opened.
class TournamentResults : public QWidget {
    Q_OBJECT

public:
    explicit TournamentResults(Store& store);

    const KeptTournament& tournament() const { return games_.tournament(); }
    void setTournament(const KeptTournament& tournament);
    void addGame(const TournamentGame& game);
    /// While the one that is shown is being played, no other can be opened.
    void setPlaying(bool isPlaying);
    void reload();

signals:
    void opened();
    /// The one that is shown has been deleted.
    void deleted();
    void watchRequested(qint64 match);

private:
    enum Page { StandingsPage, GamesPage, HistoryPage };

    void addPage(QWidget* content, const char* title);
    QWidget* makeStandings();
    void showPage(int page);
    void showButtons();
    std::optional<qint64> chosenMatch() const;
    std::optional<qint64> chosenTournament() const;
    void watch();
    void open();
    void askToDelete();
    void askToExport();

    Store& store_;
    bool isPlaying_ = false;
    StandingsModel standings_;
    TournamentGamesModel games_;
    QStandardItemModel history_;

    QHBoxLayout* header_;
    QButtonGroup tabs_;
    QStackedWidget* pages_;
    QTableView* gamesTable_;
    QTableView* historyTable_;
    QPushButton* export_;
    QPushButton* watch_;
    QPushButton* open_;
    QPushButton* delete_;
};

} // namespace quartet::duel
