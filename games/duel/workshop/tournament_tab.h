#pragma once

#include "common/platform/task.h"
#include "common/storage/store.h"
#include "games/duel/workshop/standings_model.h"

#include <QSet>
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;
class QVBoxLayout;

namespace quartet::duel {

class Warning;

/// Runs a round-robin among the chosen bots, and stores its matches. It goes on while hidden.
class TournamentTab : public QWidget {
    Q_OBJECT

public:
    explicit TournamentTab(Store& store);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeSetup();
    QWidget* makeResults();
    void reload();
    void clearResults();
    void start();
    void showState();
    QString stateText() const;
    QList<Entrant> chosenEntrants() const;

    Store& store_;
    QList<Entrant> entrants_;
    /// Names, so that a bot which is new is in.
    QSet<QString> leftOut_;
    StandingsModel standings_;
    /// The latest of the tournament.
    std::optional<std::pair<Entrant, Fault>> forfeit_;

    QWidget* choices_;
    QVBoxLayout* switches_;
    QSpinBox* games_;
    QPushButton* start_;
    QProgressBar* progress_;
    QLabel* status_;
    Warning* warning_;
    Task tournament_;
};

} // namespace quartet::duel
