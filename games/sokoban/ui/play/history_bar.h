#pragma once

#include "common/ui/widgets/bar.h"
#include "games/sokoban/ui/play/hint_controller.h"
#include "games/sokoban/ui/play/view.h"

class QLabel;
class QSlider;

namespace quartet::sokoban {

/// A slider through a level's history, and the keys that go through it by step or by push and
/// that zoom, followed by Reverse, Hint and Solve. More buttons can be added to its row.
class HistoryBar : public Bar {
    Q_OBJECT

public:
    HistoryBar(View& view, HintController::Solutions stored);

    QList<QAction*> stepActions() { return {&undoStep_, &redoStep_, &undoPush_, &redoPush_}; }
    QList<QAction*> zoomActions() { return {&zoomIn_, &zoomOut_, &fit_}; }

protected:
    /// Moves that are still being shown are completed before `respond` is called.
    void bindAction(QAction& action, const QString& id, std::function<void()> respond);

private:
    void refresh();

    View& view_;
    QAction undoStep_;
    QAction redoStep_;
    QAction undoPush_;
    QAction redoPush_;
    QAction zoomIn_;
    QAction zoomOut_;
    QAction fit_;
    QAction reverse_;
    QSlider* slider_;
    QLabel* position_;
};

} // namespace quartet::sokoban
