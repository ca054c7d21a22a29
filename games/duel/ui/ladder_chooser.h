#pragma once

#include "common/ui/widgets/tile_group.h"
#include "games/duel/ui/ladder_progress.h"

#include <QWidget>

class QLabel;

namespace quartet::duel {

/// The ladder's opponents in a row, over a card about the one that is chosen.
class LadderChooser : public QWidget {
    Q_OBJECT

public:
    explicit LadderChooser(Store& store);

    int rung() const { return tiles_->chosen(); }
    /// Empty unless that one is still locked.
    QString problem() const;

private:
    Choice choiceFor(int rung) const;
    QString standingText(int rung) const;
    void showRung();

    LadderProgress progress_;
    TileGroup* tiles_ = nullptr;
    QLabel* name_;
    QLabel* character_;
    QLabel* standing_;
};

} // namespace quartet::duel
