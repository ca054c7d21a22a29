#pragma once

#include "common/core/grid.h"

#include <QRect>
#include <QStringList>

#include <array>
#include <vector>

namespace quartet::sokoban::editor {

enum class Piece { None, Wall, Crate, Keeper };

struct Square {
    Piece piece = Piece::None;
    bool isGoal = false;

    bool operator==(const Square&) const = default;
};

enum class Tool { Wall, Floor, Keeper, Crate, Goal, PlacedCrate };

inline constexpr std::array allTools{Tool::Wall,  Tool::Floor, Tool::Keeper,
                                     Tool::Crate, Tool::Goal,  Tool::PlacedCrate};

/// What `tool` turns a square into. A goal and what stands on it leave each other be.
Square painted(Square square, Tool tool);

/// A board that is being drawn. Unlike a Board, it may break any rule and have empty margins.
class Draft {
public:
    /// Bare squares. Throws InvalidData for a side that is longer than a board may have, and so
    /// does whatever would lead to one: a drawing is never cut to fit.
    explicit Draft(GridSize size);

    static Draft emptyRoom();
    /// Reads rows of level symbols. Anything else is floor.
    static Draft fromRows(const QStringList& rows);
    /// Every square, margins included.
    QStringList rows() const;
    /// The drawing alone, as other Sokoban programs read it.
    QString text() const;

    GridSize size() const { return size_; }
    /// Cells off the board are bare.
    Square at(Cell cell) const {
        return size_.contains(cell) ? squares_[size_.indexOf(cell)] : Square();
    }
    /// The rectangle that holds everything drawn; empty if nothing is.
    QRect bounds() const;

    void set(Cell cell, Square square) { squares_[size_.indexOf(cell)] = square; }
    /// There is one keeper, so painting one removes any other.
    void paint(Cell cell, Tool tool);

    /// Grows or shrinks evenly on all sides, but gives up margins before any of the drawing.
    Draft resized(GridSize size) const;
    Draft trimmed() const;
    /// Moves the drawing by one square, and grows if it would otherwise cross the edge.
    Draft shifted(Direction direction) const;
    /// A quarter turn clockwise.
    Draft rotated() const;
    Draft mirrored(Qt::Orientation orientation) const;

    bool operator==(const Draft&) const = default;

private:
    template <typename SourceOf>
    Draft rearranged(GridSize size, SourceOf sourceOf) const;
    Draft cutOut(QPoint corner, GridSize size) const;

    GridSize size_;
    std::vector<Square> squares_;
};

} // namespace quartet::sokoban::editor
