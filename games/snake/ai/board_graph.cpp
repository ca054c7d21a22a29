#include "games/snake/ai/board_graph.h"

namespace quartet::snake {

BoardGraph::BoardGraph(Board board)
    : board_(board), neighbours_(static_cast<std::size_t>(board.size.area())) {
    board.size.forEachCell([this](Cell cell) {
        for (const Direction direction : allDirections) {
            if (const auto neighbour = beside(squareOf(cell), direction)) {
                neighbours_[squareOf(cell)].add(*neighbour);
            }
        }
    });
}

std::optional<Square> BoardGraph::beside(Square square, Direction direction) const {
    const Cell cell = cellOf(square) + direction;
    if (board_.edges == Edges::Walls && !board_.size.contains(cell)) {
        return std::nullopt;
    }
    return squareOf(board_.size.wrapped(cell));
}

Direction BoardGraph::directionOf(Square from, Square to) const {
    return *std::ranges::find_if(
        allDirections, [&](Direction direction) { return beside(from, direction) == to; });
}

} // namespace quartet::snake
