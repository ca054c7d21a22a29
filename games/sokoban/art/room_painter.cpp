#include "games/sokoban/art/room_painter.h"

#include "common/core/random.h"

namespace quartet::sokoban {
namespace {

SquareLook lookOf(const Board& board, Cell cell) {
    const auto isWall = [&](Cell other) { return board.walls.contains(other); };
    const int grain = Random(board.size.indexOf(cell)).below(SquareLook::grains);
    return {.isFloor = board.floor.contains(cell),
            .isGoal = board.goals.contains(cell),
            .isWall = isWall(cell),
            .walls = {cell, isWall},
            .grain = static_cast<std::uint8_t>(grain)};
}

} // namespace

void RoomPainter::paint(QPainter& painter, const QRect& area, const Board& board,
                        const GridLayout& layout, const Theme& theme) {
    if (const std::pair wanted(layout.cell, theme.isDark);
        std::exchange(paintedFor_, wanted) != wanted) {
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
        const SquareLook look = lookOf(board, cell);
        const auto makeTile = [&] {
            const QRect square(0, 0, layout.cell, layout.cell);
            return Sprite{paintSprite(square.size(),
                                      [&](QPainter& on) { paintSquare(on, look, square, theme); })};
        };
        tiles_.get(look.key(), makeTile).copyTo(painter, layout.rectOf(cell).topLeft());
    });
}

} // namespace quartet::sokoban
