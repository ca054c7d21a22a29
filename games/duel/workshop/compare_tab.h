#pragma once

#include "games/duel/arena/comparison.h"
#include "games/duel/workshop/contest_tab.h"

class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace quartet::duel {

class RatioPlot;

/// Lets a new bot play an old one until it is clear whether it is better, and stores the matches.
class CompareTab : public ContestTab {
    Q_OBJECT

public:
    explicit CompareTab(Store& store);

private:
    void start() override;
    void reload() override;
    State state() const override;
    void showState() override;

    QLayout* makePlayers();
    QLayout* makeResults();
    void clearResults();
    /// A heading and a sentence.
    std::pair<QString, QString> verdict() const;

    QList<Entrant> entrants_;
    /// The new bot and the old one, from the moment that both are ready to play.
    QList<Entrant> rivals_;
    Comparison comparison_;

    QSpinBox* mostGames_;
    QComboBox* newBot_;
    QComboBox* oldBot_;
    QDoubleSpinBox* elo0_;
    QDoubleSpinBox* elo1_;
    QLabel* heading_;
    QLabel* estimate_;
    QLabel* sentence_;
    RatioPlot* plot_;
};

} // namespace quartet::duel
