#pragma once

#include "games/sokoban/levels/campaign.h"

#include <QButtonGroup>
#include <QWidget>

namespace quartet::sokoban {

/// All levels of one difficulty at a glance, as numbered tiles with their stars, beside a picture
/// of the chosen one. The arrows choose, and lead on to the neighbouring control at the edges.
class LevelBoard : public QWidget {
    Q_OBJECT

public:
    LevelBoard(QList<Campaign::Entry> levels, const Progress& progress, int chosenNumber);

    const Campaign::Entry& chosen() const { return levels_.at(tiles_.checkedId()); }

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Portrait;

    void followChoice();

    QList<Campaign::Entry> levels_;
    QButtonGroup tiles_;
    Portrait* portrait_;
};

} // namespace quartet::sokoban
