#include "games/sokoban/formats/collection.h"

#include "games/sokoban/formats/faults.h"
#include "games/sokoban/formats/limits.h"

#include <algorithm>

namespace quartet::sokoban {
namespace {

bool isKeeper(char symbol) {
    return symbol == '@' || symbol == '+';
}

bool isBox(char symbol) {
    return symbol == '$' || symbol == '*';
}

bool isGoal(char symbol) {
    return symbol == '.' || symbol == '*' || symbol == '+';
}

/// Rows cut to the rectangle that holds something.
struct Picture {
    explicit Picture(std::string_view text) {
        std::size_t indent = std::string_view::npos;
        while (!text.empty()) {
            std::string_view row = text.substr(0, text.find('\n'));
            text.remove_prefix(std::min(text.size(), row.size() + 1));
            row = row.substr(0, row.find_last_not_of(' ') + 1);
            indent = std::min(indent, row.find_first_not_of(' '));
            if (row.empty() && rows.empty()) {
                ++rowsCutAbove;
            } else {
                rows.push_back(row);
            }
        }
        while (!rows.empty() && rows.back().empty()) {
            rows.pop_back();
        }
        for (std::string_view& row : rows) {
            row.remove_prefix(std::min(indent, row.size()));
            size.width = std::max(size.width, static_cast<int>(row.size()));
        }
        size.height = static_cast<int>(rows.size());
    }

    char at(Cell cell) const {
        const std::string_view row = rows[static_cast<std::size_t>(cell.y)];
        return cell.x < std::ssize(row) ? row[static_cast<std::size_t>(cell.x)] : ' ';
    }

    std::vector<std::string_view> rows;
    GridSize size;
    int rowsCutAbove = 0;
};

/// What the keeper can reach if no box is in the way. The rest is decoration.
struct Inside {
    int boxes = 0;
    int goals = 0;
    bool isEnclosed = true;
};

Inside insideOf(const Picture& picture, Cell keeper) {
    Inside inside;
    CellSet seen(picture.size);
    seen.insert(keeper);
    std::vector<Cell> frontier{keeper};
    while (!frontier.empty()) {
        const Cell cell = frontier.back();
        frontier.pop_back();
        inside.boxes += isBox(picture.at(cell)) ? 1 : 0;
        inside.goals += isGoal(picture.at(cell)) ? 1 : 0;
        for (const Direction direction : allDirections) {
            const Cell next = cell + direction;
            if (!picture.size.contains(next)) {
                inside.isEnclosed = false;
            } else if (picture.at(next) != '#' && !seen.contains(next)) {
                seen.insert(next);
                frontier.push_back(next);
            }
        }
    }
    return inside;
}

struct Verdict {
    bool isPlayable = false;
    QString problem{};
    int row = 0;
};

Verdict judge(const Picture& picture) {
    std::vector<Cell> keepers;
    picture.size.forEachCell([&](Cell cell) {
        if (isKeeper(picture.at(cell))) {
            keepers.push_back(cell);
        }
    });
    if (keepers.empty()) {
        return {.problem = FileMessages::tr("The board has no keeper.")};
    }
    if (keepers.size() > 1) {
        return {.problem = FileMessages::tr("The board has %1 keepers, but must have one.")
                               .arg(keepers.size()),
                .row = keepers[1].y};
    }
    const Inside inside = insideOf(picture, keepers.front());
    if (inside.boxes != inside.goals) {
        return {.problem = FileMessages::tr("The numbers of boxes (%1) and goals (%2) differ.")
                               .arg(inside.boxes)
                               .arg(inside.goals)};
    }
    if (inside.boxes == 0) {
        return {.problem = FileMessages::tr("The keeper can reach no box.")};
    }
    if (!inside.isEnclosed) {
        return {true,
                FileMessages::tr("The board is not enclosed by walls; its edge counts as one.")};
    }
    return {true};
}

} // namespace

QList<Snapshot> Entry::blocksToWrite() const {
    if (!isPlayable() || !hasMoves()) {
        return {};
    }
    const Board start = board();
    QList<Snapshot> blocks;
    for (const Solution& solution : solutions) {
        blocks.append({solution.title, lurdOf(start, solution.moves), solution.notes});
    }
    return blocks + snapshots;
}

QStringList Entry::rowsToWrite() const {
    if (!rawRows.isEmpty()) {
        return rawRows;
    }
    QString text = QString::fromStdString(rows);
    text.chop(1);
    return text.split(u'\n');
}

Entry entryFor(const Board& board) {
    return entryForRows(board.toText());
}

Entry entryForRows(std::string_view rows, std::span<const int> lines) {
    const Picture picture(rows);
    const auto lineOf = [&](int row) {
        const int index = picture.rowsCutAbove + row;
        return lines.empty() ? 0
                             : lines[std::min(static_cast<std::size_t>(index), lines.size() - 1)];
    };
    Entry entry{.line = lineOf(0)};
    if (std::max(picture.size.width, picture.size.height) > Board::longestSide) {
        entry.problem = atLine(entry.line, beyond(Limit::BoardSide));
        return entry;
    }
    for (const std::string_view row : picture.rows) {
        entry.rows.append(row).push_back('\n');
    }
    entry.size = picture.size;
    entry.boxes = static_cast<int>(std::ranges::count_if(entry.rows, isBox));
    const Verdict verdict = judge(picture);
    if (verdict.isPlayable) {
        entry.key = entry.board().key();
        entry.problem = verdict.problem;
    } else {
        entry.problem = atLine(lineOf(verdict.row), verdict.problem);
    }
    return entry;
}

} // namespace quartet::sokoban
