#include "games/snake/ai/lanes.h"

namespace quartet::snake {
namespace {

/// The first and last of the rows or columns that a block covers.
struct Band {
    int first = 0;
    int last = 0;
};

/// Bands of two, except that an odd side begins with one of three.
Band bandOf(int line, int side) {
    const int surplus = side % 2;
    if (line < 2 + surplus) {
        return {0, 1 + surplus};
    }
    const int first = line - (line - surplus) % 2;
    return {first, first + 1};
}

/// The way clockwise round the rim of a block.
Direction roundBlock(Cell cell, Band columns, Band rows) {
    if (cell.y == rows.first && cell.x < columns.last) {
        return Direction::Right;
    }
    if (cell.x == columns.last && cell.y < rows.last) {
        return Direction::Down;
    }
    return cell.y == rows.last && cell.x > columns.first ? Direction::Left : Direction::Up;
}

} // namespace

Lanes::Lanes(const BoardGraph& graph, Traffic traffic)
    : loops_(graph.area()), exits_(graph.area()), entries_(graph.area()) {
    layLoops(graph, traffic);
    graph.board().size.forEachCell([&](Cell cell) {
        const Square square = graph.squareOf(cell);
        link(square, loops_[square]);
    });
    linkJunctions(graph);
    if (twins_) {
        link(entries_[twins_->regular].front(), twins_->spare);
    }
}

void Lanes::layLoops(const BoardGraph& graph, Traffic traffic) {
    const GridSize size = graph.board().size;
    const bool isOdd = size.area() % 2 == 1;
    // On an odd board that wraps, the last row is a loop by itself, and the rest is even.
    const bool hasRing = isOdd && graph.board().edges == Edges::Wrap;
    const int blockRows = hasRing ? size.height - 1 : size.height;
    const bool middleRowIsTop = bandOf(size.height / 2, blockRows).first == size.height / 2;
    const bool isClockwise = middleRowIsTop == (traffic == Traffic::Usual);
    if (isOdd && !hasRing) {
        // The corner and the centre of the one block of 3x3.
        twins_ = {.regular = graph.squareOf({0, 0}), .spare = graph.squareOf({1, 1})};
    }
    size.forEachCell([&](Cell cell) {
        const Square square = graph.squareOf(cell);
        if (twins_ && square == twins_->spare) {
            return;
        }
        const Direction way = cell.y == blockRows ? Direction::Right
                                                  : roundBlock(cell, bandOf(cell.x, size.width),
                                                               bandOf(cell.y, blockRows));
        const Square next = graph.squareOf(size.wrapped(cell + way));
        if (isClockwise) {
            loops_[square] = next;
        } else {
            loops_[next] = square;
        }
    });
    if (twins_) {
        loops_[twins_->spare] = loops_[twins_->regular];
    }
}

void Lanes::link(Square from, Square to) {
    exits_[from].add(to);
    entries_[to].add(from);
}

void Lanes::linkJunctions(const BoardGraph& graph) {
    const AdjacencyList& neighbours = graph.neighbours();
    // The two sides of one block face each other too, but a junction there would only split it.
    const auto onOneLoop = [this](Square one, Square other) {
        Square square = loops_[one];
        while (square != one && square != other) {
            square = loops_[square];
        }
        return square == other;
    };
    const auto isUnlinked = [this](Square square) {
        return exits_[square].size() == 1 && (!twins_ || square != twins_->spare);
    };
    graph.board().size.forEachCell([&](Cell cell) {
        const Square a = graph.squareOf(cell);
        const Square c = loops_[a];
        for (const Square b : neighbours[c]) {
            const Square d = loops_[b];
            if (b != a && isUnlinked(a) && isUnlinked(b) && neighbours[a].contains(d) &&
                !onOneLoop(a, b)) {
                link(a, d);
                link(b, c);
            }
        }
    });
}

std::optional<Square> Lanes::twinOf(Square square) const {
    if (twins_ && square == twins_->regular) {
        return twins_->spare;
    }
    if (twins_ && square == twins_->spare) {
        return twins_->regular;
    }
    return std::nullopt;
}

int Lanes::lengthCarried(const Path& body) const {
    std::vector<bool> isHeld(loops_.size());
    std::size_t length = 0;
    for (const Square square : body) {
        const bool isLane = length == 0 || exits_[square].contains(body[length - 1]);
        if (!isLane || isHeld[square] || isHeld[twinOf(square).value_or(square)]) {
            break;
        }
        isHeld[square] = true;
        ++length;
    }
    return static_cast<int>(length);
}

} // namespace quartet::snake
