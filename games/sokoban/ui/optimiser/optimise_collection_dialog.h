#pragma once

#include "common/ui/widgets/dialogs.h"
#include "games/sokoban/levels/kept_line.h"
#include "games/sokoban/ui/optimiser/optimiser_task.h"

namespace quartet::sokoban {

class OptimiserForm;

/// Asks how to optimise a collection, and hands the work to the window's OptimiserStatus.
class OptimiseCollectionDialog : public FormDialog {
    Q_OBJECT

public:
    OptimiseCollectionDialog(Store& store, const Collection& collection, QWidget* page);

    void accept() override;

private:
    struct SolvedLevel {
        Board board;
        QList<KeptLine> lines;
    };

    void findSolved(const Collection& collection);
    /// Each level's best solution, unless that is proved optimal.
    QList<OptimiserJob> jobsFor(Objective objective) const;

    Store& store_;
    QString title_;
    QList<SolvedLevel> solved_;
    OptimiserForm* form_;
};

} // namespace quartet::sokoban
