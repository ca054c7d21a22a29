#include "games/sokoban/rules/board.h"

#include "common/core/checksum.h"
#include "common/core/invalid_data.h"

#include <algorithm>
#include <charconv>

namespace quartet::sokoban {
namespace {

constexpr std::string_view floorSymbols = " -_";

/// The rows of the text, cut to the rectangle that holds something.
std::vector<std::string_view> trimmedRows(std::string_view text) {
    std::vector<std::string_view> rows;
    std::size_t indent = std::string_view::npos;
    std::size_t usedRows = 0;
    while (!text.empty()) {
        std::string_view row = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), row.size() + 1));
        row = row.substr(0, row.find_last_not_of(" -_\r") + 1);
        // One row too many is enough to be refused, and millions would fill the memory.
        if ((!row.empty() || !rows.empty()) && rows.size() <= Board::longestSide) {
            rows.push_back(row);
        }
        if (!row.empty()) {
            indent = std::min(indent, row.find_first_not_of(floorSymbols));
            usedRows = rows.size();
        }
    }
    rows.resize(usedRows);
    for (std::string_view& row : rows) {
        row.remove_prefix(std::min(indent, row.size()));
    }
    return rows;
}

GridSize sizeOf(const std::vector<std::string_view>& rows) {
    std::size_t width = 0;
    for (const std::string_view row : rows) {
        width = std::max(width, row.size());
    }
    if (std::max(width, rows.size()) > Board::longestSide) {
        throw InvalidData(
            Phrase("Sokoban", "the board is larger than the limit of %1 squares a side"),
            Board::longestSide);
    }
    return {static_cast<int>(width), static_cast<int>(rows.size())};
}

CellSet floorAroundKeeper(const Board& board) {
    CellSet floor(board.size);
    std::vector<Cell> frontier{board.keeper};
    floor.insert(board.keeper);
    while (!frontier.empty()) {
        const Cell cell = frontier.back();
        frontier.pop_back();
        for (const Direction direction : allDirections) {
            const Cell next = cell + direction;
            if (board.size.contains(next) && !board.walls.contains(next) && !floor.contains(next)) {
                floor.insert(next);
                frontier.push_back(next);
            }
        }
    }
    return floor;
}

/// Boxes and goals outside the keeper's floor are decoration, and do not count.
void checkBoxesMatchGoals(const Board& board) {
    int boxes = 0;
    int goals = 0;
    board.size.forEachCell([&](Cell cell) {
        boxes += board.floor.contains(cell) && board.boxes.contains(cell) ? 1 : 0;
        goals += board.floor.contains(cell) && board.goals.contains(cell) ? 1 : 0;
    });
    if (boxes != goals || boxes == 0) {
        throw InvalidData(
            Phrase("Sokoban",
                   "the board needs as many boxes as goals, and at least one, but has %1 and %2"),
            boxes, goals);
    }
}

char symbolAt(const Board& board, Cell cell) {
    const bool goal = board.goals.contains(cell);
    if (board.walls.contains(cell)) {
        return '#';
    }
    if (board.boxes.contains(cell)) {
        return goal ? '*' : '$';
    }
    if (board.keeper == cell) {
        return goal ? '+' : '@';
    }
    return goal ? '.' : ' ';
}

} // namespace

Board Board::fromText(std::string_view text) {
    const std::vector<std::string_view> rows = trimmedRows(text);
    Board board;
    board.size = sizeOf(rows);
    board.walls = board.goals = board.boxes = CellSet(board.size);
    int keepers = 0;
    board.size.forEachCell([&](Cell cell) {
        const std::string_view row = rows[static_cast<std::size_t>(cell.y)];
        const auto column = static_cast<std::size_t>(cell.x);
        const char symbol = column < row.size() ? row[column] : ' ';
        const auto isOneOf = [symbol](std::string_view symbols) {
            return std::ranges::count(symbols, symbol) > 0;
        };
        if (!isOneOf("#@+$*.") && !isOneOf(floorSymbols)) {
            throw InvalidData(
                Phrase("Sokoban",
                       "row %1 of the board holds a character that is no Sokoban square"),
                cell.y + 1);
        }
        if (isOneOf("#")) {
            board.walls.insert(cell);
        }
        if (isOneOf(".*+")) {
            board.goals.insert(cell);
        }
        if (isOneOf("$*")) {
            board.boxes.insert(cell);
        }
        if (isOneOf("@+")) {
            board.keeper = cell;
            ++keepers;
        }
    });
    if (keepers != 1) {
        throw InvalidData(Phrase("Sokoban", "the board needs one keeper but has %1"), keepers);
    }
    board.floor = floorAroundKeeper(board);
    checkBoxesMatchGoals(board);
    return board;
}

std::string Board::toText() const {
    std::string text;
    size.forEachCell([&](Cell cell) {
        text += symbolAt(*this, cell);
        if (cell.x == size.width - 1) {
            text.erase(text.find_last_not_of(' ') + 1);
            text += '\n';
        }
    });
    return text;
}

std::string Board::key() const {
    return keyFor(Checksum().add(toText()).value());
}

std::string Board::keyFor(std::uint64_t sum) {
    std::string hex;
    for (unsigned digit = 16; digit-- > 0;) {
        hex += std::string_view("0123456789abcdef")[(sum >> (4 * digit)) & 0xFU];
    }
    return hex;
}

std::uint64_t Board::sumOf(std::string_view key) {
    std::uint64_t sum = 0;
    std::from_chars(std::to_address(key.begin()), std::to_address(key.end()), sum, 16);
    return sum;
}

} // namespace quartet::sokoban
