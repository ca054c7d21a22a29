#include "games/snake/ai/field.h"

namespace quartet::snake {

Field::Field(Board board)
    : board_(board), neighbours_(static_cast<std::size_t>(board.size.area())) {
    board.size.forEachCell([this](Cell cell) {
        for (const Direction direction : allDirections) {
            if (const auto neighbour = beside(squareOf(cell), direction)) {
                neighbours_[squareOf(cell)].add(*neighbour);
            }
        }
    });
}

std::optional<Square> Field::beside(Square square, Direction direction) const {
    const Cell cell = cellOf(square) + direction;
    if (board_.edges == Edges::Walls && !board_.size.contains(cell)) {
        return std::nullopt;
    }
    return squareOf(board_.size.wrapped(cell));
}

Direction Field::directionOf(Square from, Square to) const {
    return *std::ranges::find_if(
        allDirections, [&](Direction direction) { return beside(from, direction) == to; });
}

} // namespace quartet::snake
