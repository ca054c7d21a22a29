#pragma once

#include "common/ui/graphics/painting.h"
#include "games/sokoban/rules/orientation.h"

namespace quartet::sokoban {

/// Where a board's squares lie on screen, when the view may be turned or mirrored.
/// Its functions take and give the board's own cells.
struct BoardLayout {
    /// Of the board as it shows.
    GridLayout grid;
    Orientation orientation{};

    Cell shown(Cell square) const {
        return orientation.apply(square, orientation.inverse().apply(grid.size));
    }
    Cell squareShownAt(Cell shown) const { return orientation.inverse().apply(shown, grid.size); }

    QRect rectOf(Cell square) const { return grid.rectOf(shown(square)); }
    /// It may lie off the board.
    Cell cellAt(QPointF point) const { return squareShownAt(grid.cellAt(point)); }

    /// Calls `visit` with each square that shows in `area` and its top left corner, from the top.
    template <typename Visit>
    void forEachCellIn(const QRect& area, Visit visit) const {
        grid.forEachCellIn(
            area, [&](Cell shown) { visit(squareShownAt(shown), grid.rectOf(shown).topLeft()); });
    }

    /// As GridLayout's, with the board's own axes. What has an upright must use the grid's.
    void useCellUnits(QPainter& painter) const {
        grid.useCellUnits(painter);
        painter.translate(toPoint(shown({})));
        painter.rotate(90 * orientation.turns);
        painter.scale(orientation.isMirrored ? -1 : 1, 1);
    }

    bool operator==(const BoardLayout&) const = default;
};

} // namespace quartet::sokoban
