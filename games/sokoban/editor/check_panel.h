#pragma once

#include "games/sokoban/ai/hints/solver_task.h"
#include "games/sokoban/editor/saver.h"

#include <QWidget>

class QAction;
class QLabel;
class QProgressBar;

namespace quartet::sokoban::editor {

/// Asks the solver whether the draft can be solved, and says how hard it is. A solution that it
/// finds goes to the saver. Its answer shows for as long as the board is the same.
class CheckPanel : public QWidget {
    Q_OBJECT

public:
    /// `action` starts a check, or cancels the one that runs.
    CheckPanel(const Document& document, Saver& saver, QAction& action);

    /// The draft must be playable.
    void start();
    void cancel();
    bool isRunning() const { return search_.isRunning(); }

signals:
    /// A sentence for a screen reader.
    void described(const QString& text);

private:
    void takeResult(const SolverResult& result);
    void followDraft();
    void refresh();
    /// The verdict, and the details.
    std::pair<QString, QString> texts() const;

    const Document& document_;
    Saver& saver_;
    QAction& action_;
    SolverTask search_;
    /// The level that was checked last, or is being checked.
    Entry level_;
    std::optional<SolverResult> result_;
    bool isCurrent_ = false;

    QLabel* verdict_;
    QLabel* detail_;
    QProgressBar* progress_;
};

} // namespace quartet::sokoban::editor
