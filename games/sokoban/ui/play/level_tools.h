#pragma once

#include "games/sokoban/levels/shortlists.h"
#include "games/sokoban/ui/play/history_bar.h"
#include "games/sokoban/ui/play/view_options.h"
#include "games/sokoban/ui/sokoban_context.h"
#include "games/sokoban/ui/solutions/level_lines.h"

namespace quartet::sokoban {

/// The bar under a level in play: its history, its solutions, and menus of other tools.
class LevelTools : public HistoryBar {
    Q_OBJECT

public:
    /// `shortest` is the solution that a bundled or generated level comes with, or nothing.
    LevelTools(View& view, Setup setup, std::vector<Direction> shortest, SokobanContext context);

private:
    void createActions();
    void addMenu(const std::function<QString()>& title, void (LevelTools::*fill)(QMenu&));
    void fillView(QMenu& menu);
    void fillTools(QMenu& menu);

    /// With the title, notes and solutions that its collection gives it.
    Entry level() const;
    Shortlists::Item shortlistItem() const;
    std::vector<KnownSolution> storedSolutions() const;

    void goToNeighbour(int step);
    void goToUnsolved();
    void setFavourite(bool isFavourite);
    void copy(const QString& text, const QString& notice);
    void paste();

    View& view_;
    Setup setup_;
    std::vector<Direction> shortest_;
    SokobanContext context_;
    ViewOptions options_;
    LevelLines lines_;
    QAction solutions_;
    QAction savePosition_;
    QAction copyMoves_;
    QAction copyBoard_;
    QAction paste_;
    QAction edit_;
    QAction describe_;
    QAction next_;
    QAction previous_;
    QAction nextUnsolved_;
    QAction favourite_;
};

} // namespace quartet::sokoban
