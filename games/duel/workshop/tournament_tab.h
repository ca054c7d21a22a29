#pragma once

#include "games/duel/workshop/contest_tab.h"

#include <QHash>

class QComboBox;
class QSpinBox;

namespace quartet::duel {

class TournamentLog;
class TournamentResults;

/// Holds a tournament among the chosen bots, or goes on with a kept one.
class TournamentTab : public ContestTab {
    Q_OBJECT

public:
    explicit TournamentTab(Store& store);

signals:
    void watchRequested(qint64 match);

private:
    void start() override;
    void reload() override;
    State state() const override;
    void showState() override;

    QLayout* makePlayers();
    void addSwitch(const Entrant& entrant);
    void offerFormats();
    /// Shows the table of the tournament that Start would begin.
    void preview();
    void resume();
    void warnOfChanges();
    /// For the worker's thread.
    static void play(TournamentTab* tab, Worker& worker, const Tournament& plan,
                     TournamentLog& log);
    /// The one who runs a gauntlet is the first.
    QList<Entrant> chosenEntrants() const;
    bool isChosen(const Entrant& entrant) const;
    bool isGauntlet() const;

    QList<Entrant> entrants_;
    /// By name, for the switches that have been pressed.
    QHash<QString, bool> choices_;
    bool isPreparing_ = false;

    QSpinBox* games_;
    QComboBox* format_;
    QVBoxLayout* switches_;
    TournamentResults* results_;
    QPushButton* resume_;
};

} // namespace quartet::duel
