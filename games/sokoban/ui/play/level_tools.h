#pragma once

#include "games/sokoban/formats/lurd.h"
#include "games/sokoban/levels/bookmarks.h"
#include "games/sokoban/ui/play/history_bar.h"
#include "games/sokoban/ui/sokoban_context.h"

namespace quartet::sokoban {

/// The bar under a level in play: its history, and menus of bookmarks, solutions and other tools.
class LevelTools : public HistoryBar {
    Q_OBJECT

public:
    /// `shortest` is the solution that a bundled or generated level comes with, or nothing.
    LevelTools(View& view, Setup setup, std::vector<Direction> shortest, SokobanContext context);

private:
    void createActions();
    void addMenu(const std::function<QString()>& title, void (LevelTools::*fill)(QMenu&));
    void fillBookmarks(QMenu& menu);
    void fillSolutions(QMenu& menu);
    void fillTools(QMenu& menu);

    /// With the title, notes and solutions that its collection gives it.
    Entry level() const;
    std::vector<std::vector<Direction>> storedSolutions() const;
    Bookmarks bookmarks() const { return {context_.services.store, setup_.category.board}; }

    void applyAids();
    void askForBookmark();
    void copyBoard();
    void copyMoves(std::span<const Direction> path);
    void paste();
    /// Throws InvalidData, and changes nothing, unless all the moves are legal.
    void playMoves(const Moves& moves);
    void bringIn(std::span<const Direction> path, std::size_t position);

    View& view_;
    Setup setup_;
    std::vector<Direction> shortest_;
    SokobanContext context_;
    QAction addBookmark_;
    QAction deadSquares_;
    QAction warnings_;
    QAction copyMoves_;
    QAction copyBoard_;
    QAction paste_;
    QAction edit_;
    QAction describe_;
    QAction skip_;
};

} // namespace quartet::sokoban
