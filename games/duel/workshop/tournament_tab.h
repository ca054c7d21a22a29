#pragma once

#include "games/duel/workshop/contest_tab.h"

#include <QSet>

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
    /// For the worker's thread.
    static void play(TournamentTab* tab, Worker& worker, const Tournament& plan,
                     TournamentLog& log);
    /// The one who runs a gauntlet is the first.
    QList<Entrant> chosenEntrants() const;
    bool isGauntlet() const;

    QList<Entrant> entrants_;
    /// Names, so that a bot which is new is in.
    QSet<QString> leftOut_;
    bool isPreparing_ = false;

    QSpinBox* games_;
    QComboBox* format_;
    QVBoxLayout* switches_;
    TournamentResults* results_;
    QPushButton* resume_;
};

} // namespace quartet::duel
