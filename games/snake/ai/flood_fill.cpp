#include "games/snake/ai/flood_fill.h"

#include <ranges>

namespace quartet::snake {

FloodFill::FloodFill(const AdjacencyList& adjacency, Square start, const StepCounts& vacancy)
    : steps_(adjacency.size(), never), cameFrom_(adjacency.size()) {
    reached_.reserve(adjacency.size());
    reached_.push_back(start);
    steps_[start] = 0;
    for (std::size_t done = 0; done < reached_.size(); ++done) {
        const Square square = reached_[done];
        const int step = steps_[square] + 1;
        for (const Square next : adjacency[square]) {
            if (!reaches(next) && vacancy[next] <= step) {
                steps_[next] = step;
                cameFrom_[next] = square;
                reached_.push_back(next);
            }
        }
    }
}

Path FloodFill::routeTo(Square square) const {
    Path route(static_cast<std::size_t>(steps_[square]));
    for (Square& place : std::views::reverse(route)) {
        place = square;
        square = cameFrom_[square];
    }
    return route;
}

} // namespace quartet::snake
