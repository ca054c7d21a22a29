#pragma once

#include "games/sokoban/formats/lurd.h"
#include "games/sokoban/ui/desk.h"
#include "games/sokoban/ui/history_bar.h"

namespace quartet::sokoban {

/// The bar under a level in play: its history, and menus of bookmarks, solutions and other tools.
class LevelTools : public HistoryBar {
    Q_OBJECT

public:
    LevelTools(View& view, Setup setup, Desk desk);

private:
    void createActions();
    void addMenu(const std::function<QString()>& title, void (LevelTools::*fill)(QMenu&));
    void fillBookmarks(QMenu& menu);
    void fillSolutions(QMenu& menu);
    void fillTools(QMenu& menu);

    /// With the title, notes and solutions that its collection gives it.
    Entry level() const;
    void applyAids();
    void askForBookmark();
    void copyBoard();
    void copyMoves();
    void paste();
    /// Throws InvalidData, and changes nothing, unless all the moves are legal.
    void playMoves(const Moves& moves);

    View& view_;
    Setup setup_;
    Desk desk_;
    QAction addBookmark_;
    QAction deadSquares_;
    QAction warnings_;
    QAction copyMoves_;
    QAction copyBoard_;
    QAction paste_;
    QAction edit_;
};

} // namespace quartet::sokoban
