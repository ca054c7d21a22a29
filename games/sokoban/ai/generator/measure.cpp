#include "games/sokoban/ai/generator/measure.h"

#include "games/sokoban/rules/line.h"

#include <algorithm>

namespace quartet::sokoban {

Metrics measure(const Board& board, std::span<const Direction> moves) {
    Line line(board);
    for (const Direction direction : moves) {
        line.walk({direction});
    }
    return metricsOf(line);
}

Rating rate(const Metrics& solution) {
    // The least intricacy of each rating after the first.
    constexpr std::array thresholds{10, 28, 53, 130};
    return static_cast<Rating>(std::ranges::upper_bound(thresholds, intricacy(solution)) -
                               thresholds.begin());
}

} // namespace quartet::sokoban
