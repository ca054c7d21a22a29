#include "games/sokoban/art/room_painter.h"

#include "common/core/random.h"

namespace quartet::sokoban {
namespace {

constexpr int grains = 4;

/// Equal for squares that look the same.
unsigned lookOf(const Board& board, Cell cell, unsigned grain) {
    using enum Direction;
    const bool isWall = board.walls.contains(cell);
    unsigned look = grain;
    for (const bool trait : {board.floor.contains(cell), board.goals.contains(cell), isWall,
                             board.walls.contains(cell + Up), board.walls.contains(cell + Left)}) {
        look = 2 * look + (trait ? 1 : 0);
    }
    for (const Cell other : {cell + Right, cell + Down, cell + Down + Left, cell + Down + Right}) {
        look = 2 * look + (isWall && board.walls.contains(other) ? 1 : 0);
    }
    return look;
}

} // namespace

void RoomPainter::paint(QPainter& painter, const QRect& area, const Board& board,
                        const GridLayout& layout, const Theme& theme) {
    if (const std::pair look(layout.cell, theme.isDark); std::exchange(look_, look) != look) {
        tiles_.clear();
    }
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    layout.forEachCellIn(area, [&](Cell cell) {
        for (int drop = 1; drop <= 3 && board.walls.contains(cell); ++drop) {
            const QPoint shift = QPoint(2, 3) * layout.cell * drop / 70;
            if (!shift.isNull()) {
                painter.fillRect(layout.rectOf(cell).translated(shift), QColor(20, 8, 0, 18));
            }
        }
    });
    layout.forEachCellIn(area, [&](Cell cell) {
        const auto grain = static_cast<unsigned>(Random(board.size.indexOf(cell)).below(grains));
        QPixmap& tile = tiles_[lookOf(board, cell, grain)];
        if (tile.isNull()) {
            const QRect square(0, 0, layout.cell, layout.cell);
            tile = paintSprite(square.size(), [&](QPainter& on) {
                paintSquare(on, board, cell, square, grain, theme);
            });
        }
        painter.drawPixmap(layout.rectOf(cell).topLeft(), tile);
    });
}

} // namespace quartet::sokoban
