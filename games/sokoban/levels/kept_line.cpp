#include "games/sokoban/levels/kept_line.h"

#include "games/sokoban/formats/line_text.h"
#include "games/sokoban/formats/machine_marks.h"

namespace quartet::sokoban {
namespace {

/// Other programs know a solution by these English words.
QString titleOf(const KeptLine& line, const QList<KeptLine>& all) {
    if (!line.name.isEmpty() || line.isInFile) {
        return line.name;
    }
    if (line.origin == KeptLine::Origin::Machine) {
        return optimiserTitle();
    }
    if (&line == bestOf(all, &Metrics::byMoves)) {
        return "Solution/Moves";
    }
    return &line == bestOf(all, &Metrics::byPushes) ? "Solution/Pushes" : "Solution";
}

/// With a line that says whose work it is, unless it is the player's or says so already.
QString notesOf(const KeptLine& line) {
    QString mark;
    if (line.origin == KeptLine::Origin::Helped && !tellsOfHelp(line.name, line.notes)) {
        mark = Solution::helpNote();
    } else if (line.origin == KeptLine::Origin::Machine && !tellsOfMachine(line.name, line.notes)) {
        mark = optimiserNote();
    }
    return mark.isEmpty() || line.isInFile ? line.notes : (line.notes + u'\n' + mark).trimmed();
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
            const Origin origin =
                tellsOfMachine(block.title, block.notes) ? Origin::Machine : Origin::File;
            lines.emplace_back(from(board, block, origin)).isInFile = true;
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
        const QString notes = notesOf(line);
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
