#include "games/sokoban/levels/kept_line.h"

#include "games/sokoban/formats/line_text.h"

namespace quartet::sokoban {
namespace {

/// Other programs know a solution by these English words.
QString titleOf(const KeptLine& line, const QList<KeptLine>& all) {
    if (!line.name.isEmpty() || line.isInFile) {
        return line.name;
    }
    if (&line == bestOf(all, &Metrics::byMoves)) {
        return "Solution/Moves";
    }
    return &line == bestOf(all, &Metrics::byPushes) ? "Solution/Pushes" : "Solution";
}

} // namespace

KeptLine KeptLine::from(const Board& board, const Snapshot& block, Origin origin) {
    const Line line = readLine(board, block.moves);
    const bool solves = line.course() == Course::Forward && line.hasPlacedAll();
    return {.name = block.title,
            .moves = solves ? lurdOf(board, line.path()) : textOf(line),
            .notes = block.notes,
            .origin = origin,
            .solves = solves,
            .metrics = metricsOf(line)};
}

QList<KeptLine> KeptLine::allIn(const Entry& level, const Board& board) {
    QList<KeptLine> lines;
    if (const auto orientation = BoardKeys::of(board).orientationOf(level.key)) {
        for (Snapshot block : level.blocksToWrite()) {
            block.moves = reoriented(block.moves, orientation->inverse());
            lines.emplace_back(from(board, block, Origin::File)).isInFile = true;
        }
    }
    return lines;
}

const KeptLine* bestOf(const QList<KeptLine>& lines, std::array<int, 4> (Metrics::*order)() const) {
    const auto best = std::ranges::min_element(lines, {}, [=](const KeptLine& line) {
        return std::pair(!line.solves, (line.metrics.*order)());
    });
    return best != lines.end() && best->solves ? &*best : nullptr;
}

Entry withLines(Entry level, const QList<KeptLine>& lines) {
    level.solutions.clear();
    level.snapshots.clear();
    for (const KeptLine& line : lines) {
        QString notes = line.notes;
        if (line.origin == KeptLine::Origin::Helped && !line.isInFile &&
            !tellsOfHelp(line.name, notes)) {
            notes = (notes + u'\n' + Solution::helpNote()).trimmed();
        }
        if (line.solves) {
            level.solutions.append({titleOf(line, lines), readLurd(line.moves).directions,
                                    line.metrics.pushes, notes});
        } else if (!line.moves.isEmpty()) { // The start needs no saving, and files cannot hold it.
            level.snapshots.append({line.name, line.moves, notes});
        }
    }
    return level;
}

} // namespace quartet::sokoban
