#pragma once

#include "common/ui/widgets/dialogs.h"
#include "games/sokoban/levels/solution_book.h"
#include "games/sokoban/ui/solutions/solution_model.h"

class QTableView;

namespace quartet::sokoban {

/// The one list of a level's solutions and saved positions.
class SolutionsDialog : public FormDialog {
    Q_OBJECT

public:
    /// `title` is the level's, for an export, `pasted` the origin of what is pasted, and `view` how
    /// the board lies on screen.
    SolutionsDialog(SolutionBook book, QList<KeptLine> inFiles, QString title,
                    KeptLine::Origin pasted, Orientation view, QWidget* parent);

signals:
    void openRequested(const quartet::sokoban::KeptLine& line);
    void watchRequested(const quartet::sokoban::KeptLine& line);
    void changed();

private:
    QLayout* makeEditButtons();
    /// Chooses the line with these moves, or else the first.
    void reload(const QString& moves = {});
    void followChoice();
    KeptLine chosen() const;

    void askToRename();
    void askToDelete();
    void copy();
    void paste();
    void askToExport();
    void askToOptimise();

    SolutionBook book_;
    QList<KeptLine> inFiles_;
    QString title_;
    KeptLine::Origin pasted_;
    Orientation view_;
    SolutionModel model_;
    QTableView* table_;
    QLabel* note_;
    QPushButton* watch_;
    QPushButton* optimise_ = nullptr;
    QList<QPushButton*> needingChoice_;
};

} // namespace quartet::sokoban
