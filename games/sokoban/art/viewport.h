#pragma once

#include "games/sokoban/art/board_layout.h"

namespace quartet::sokoban {

/// Which part of a board shows, and how large. Lengths are in device pixels.
class Viewport {
public:
    Viewport(GridSize board, Cell centre) : board_(board), centre_(toPoint(centre)) {}

    /// A board that fits stays within `home`; one that is zoomed in may cover all of `window`.
    void resize(const QRect& window, const QRect& home, double pixelRatio);

    BoardLayout layout() const { return {grid(), orientation_}; }
    void orient(Orientation orientation);
    bool isZoomed() const { return cell() > fitted().cell; }

    /// Keeps the square under `anchor` where it is.
    void zoom(int notches, QPointF anchor);
    void fit() { chosenCell_ = 0; }
    void pan(QPointF distance);
    /// Scrolls as little as it takes to show the square with room around it.
    void reveal(Cell square);

private:
    GridLayout grid() const;
    GridLayout fitted() const;
    int cell() const;
    /// The middle of the window, in cells, kept so that the board never slides out of view.
    QPointF centre() const;

    /// As it shows.
    GridSize board_;
    Orientation orientation_;
    QRect window_;
    QRect home_;
    double pixelRatio_ = 1;
    QPointF centre_;
    /// Until the player zooms, the board fits unless that would make it too small to play.
    std::optional<int> chosenCell_;
};

} // namespace quartet::sokoban
