#include "games/sokoban/rules/metrics.h"

#include "games/sokoban/rules/line.h"

#include <span>

namespace quartet::sokoban {

Metrics metricsOf(const Line& line) {
    Metrics metrics{line.moves(), line.pushes()};
    Cell keeper = line.board().keeper;
    std::optional<Cell> lastBox;
    Move before;
    for (const Move& move :
         std::span(line.history()).first(static_cast<std::size_t>(line.moves()))) {
        if (move.pushed) {
            const Cell box = line.course() == Course::Forward ? keeper + move.direction
                                                              : keeper - move.direction;
            metrics.boxLines += before.pushed && before.direction == move.direction ? 0 : 1;
            metrics.boxChanges += box == lastBox ? 0 : 1;
            lastBox = box + move.direction;
        }
        keeper = keeper + move.direction;
        before = move;
    }
    return metrics;
}

} // namespace quartet::sokoban
