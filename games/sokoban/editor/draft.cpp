#include "games/sokoban/editor/draft.h"

#include "common/core/bounds.h"
#include "games/sokoban/formats/faults.h"
#include "games/sokoban/formats/limits.h"
#include "games/sokoban/rules/board.h"

#include <algorithm>

namespace quartet::sokoban::editor {
namespace {

constexpr std::array<std::pair<char16_t, Square>, 7> symbols{{{u' ', {}},
                                                              {u'#', {Piece::Wall}},
                                                              {u'$', {Piece::Crate}},
                                                              {u'@', {Piece::Keeper}},
                                                              {u'.', {Piece::None, true}},
                                                              {u'*', {Piece::Crate, true}},
                                                              {u'+', {Piece::Keeper, true}}}};

Square squareFor(QChar symbol) {
    for (const auto& [known, square] : symbols) {
        if (known == symbol) {
            return square;
        }
    }
    return {};
}

QChar symbolFor(Square square) {
    for (const auto& [symbol, known] : symbols) {
        if (known == square) {
            return symbol;
        }
    }
    return u' ';
}

int withinLimits(qsizetype side) {
    if (side > Board::longestSide) {
        refuse(beyond(Limit::BoardSide));
    }
    return std::max(1, static_cast<int>(side));
}

/// Along one axis, where a stretch of `wanted` squares begins so that it is as central as it can
/// be while it holds the drawing, or as much of it as fits.
int startOfStretch(int wanted, int present, int drawingStart, int drawingLength) {
    const int flushWithEnd = drawingStart + drawingLength - wanted;
    return std::clamp((present - wanted) / 2, std::min(drawingStart, flushWithEnd),
                      std::max(drawingStart, flushWithEnd));
}

} // namespace

Square painted(Square square, Tool tool) {
    switch (tool) {
    case Tool::Wall:
        return {Piece::Wall};
    case Tool::Keeper:
        return {Piece::Keeper, square.isGoal};
    case Tool::Crate:
        return {Piece::Crate, square.isGoal};
    case Tool::Goal:
        return {square.piece == Piece::Wall ? Piece::None : square.piece, true};
    case Tool::PlacedCrate:
        return {Piece::Crate, true};
    case Tool::Floor:
        break;
    }
    return {};
}

Draft::Draft(GridSize size)
    : size_{withinLimits(size.width), withinLimits(size.height)},
      squares_(static_cast<std::size_t>(size_.area())) {}

Draft Draft::emptyRoom() {
    Draft room({11, 9});
    const QRect inside(1, 1, room.size_.width - 2, room.size_.height - 2);
    room.size_.forEachCell([&](Cell cell) {
        room.paint(cell, inside.contains(cell.x, cell.y) ? Tool::Floor : Tool::Wall);
    });
    return room;
}

Draft Draft::fromRows(const QStringList& rows) {
    qsizetype width = 0;
    for (const QString& row : rows) {
        width = std::max(width, row.size());
    }
    Draft draft({withinLimits(width), withinLimits(rows.size())});
    draft.size_.forEachCell([&](Cell cell) {
        if (cell.y < rows.size() && cell.x < rows[cell.y].size()) {
            draft.set(cell, squareFor(rows[cell.y][cell.x]));
        }
    });
    return draft;
}

QStringList Draft::rows() const {
    QStringList rows(size_.height);
    size_.forEachCell([&](Cell cell) { rows[cell.y] += symbolFor(at(cell)); });
    return rows;
}

QString Draft::text() const {
    QString text;
    for (QString& row : trimmed().rows()) {
        while (row.endsWith(' ')) {
            row.chop(1);
        }
        text += row.isEmpty() ? "-" : row; // A blank line would end the board.
        text += '\n';
    }
    return text;
}

QRect Draft::bounds() const {
    const auto [corner, size] = boundsOf(size_, [this](Cell cell) { return at(cell) != Square(); });
    return {corner.x, corner.y, size.width, size.height};
}

void Draft::paint(Cell cell, Tool tool) {
    if (tool == Tool::Keeper) {
        for (Square& square : squares_) {
            if (square.piece == Piece::Keeper) {
                square.piece = Piece::None;
            }
        }
    }
    set(cell, painted(at(cell), tool));
}

template <typename SourceOf>
Draft Draft::rearranged(GridSize size, SourceOf sourceOf) const {
    Draft result(size);
    result.size_.forEachCell([&](Cell cell) { result.set(cell, at(sourceOf(cell))); });
    return result;
}

Draft Draft::cutOut(QPoint corner, GridSize size) const {
    return rearranged(
        size, [corner](Cell cell) { return Cell{cell.x + corner.x(), cell.y + corner.y()}; });
}

Draft Draft::resized(GridSize size) const {
    const QRect drawing = bounds();
    return cutOut({startOfStretch(size.width, size_.width, drawing.x(), drawing.width()),
                   startOfStretch(size.height, size_.height, drawing.y(), drawing.height())},
                  size);
}

Draft Draft::trimmed() const {
    const QRect drawing = bounds();
    return drawing.isEmpty() ? *this
                             : cutOut(drawing.topLeft(), {drawing.width(), drawing.height()});
}

Draft Draft::shifted(Direction direction) const {
    const QRect kept =
        QRect(-offset(direction).x, -offset(direction).y, size_.width, size_.height) | bounds();
    return cutOut(kept.topLeft(), {kept.width(), kept.height()});
}

Draft Draft::rotated() const {
    return rearranged({size_.height, size_.width},
                      [this](Cell cell) { return Cell{cell.y, size_.height - 1 - cell.x}; });
}

Draft Draft::mirrored(Qt::Orientation orientation) const {
    return rearranged(size_, [&](Cell cell) {
        return orientation == Qt::Horizontal ? Cell{size_.width - 1 - cell.x, cell.y}
                                             : Cell{cell.x, size_.height - 1 - cell.y};
    });
}

} // namespace quartet::sokoban::editor
