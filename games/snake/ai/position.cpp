#include "games/snake/ai/position.h"

#include <ranges>

namespace quartet::snake {

void Position::advance(std::span<const Square> route) {
    std::size_t newLength = body.size();
    for (const Square square : route) {
        newLength += std::erase(foods, square);
    }
    body.insert(body.begin(), route.rbegin(), route.rend());
    body.resize(newLength);
}

Position Position::after(std::span<const Square> route) const {
    Position later = *this;
    later.advance(route);
    return later;
}

StepCounts vacancies(const BoardGraph& graph, const Position& position) {
    StepCounts vacancy(graph.area());
    // A snake of two cannot follow its tail either: that would be a turn back into the neck.
    const bool mayFollowTail = graph.board().tail == TailRule::Lenient && position.length() != 2;
    int step = mayFollowTail ? 1 : 2;
    // Tail first, so that where the body crosses itself the later time stands.
    for (const Square square : std::views::reverse(position.body)) {
        vacancy[square] = step++;
    }
    for (const Square rock : position.rocks) {
        vacancy[rock] = never;
    }
    return vacancy;
}

AdjacentSquares openSteps(const BoardGraph& graph, const Position& position) {
    const StepCounts vacancy = vacancies(graph, position);
    AdjacentSquares steps;
    for (const Square next : graph.neighbours()[position.head()]) {
        if (vacancy[next] <= 1) {
            steps.add(next);
        }
    }
    return steps;
}

} // namespace quartet::snake
