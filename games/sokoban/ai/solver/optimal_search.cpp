#include "games/sokoban/ai/solver/optimal_search.h"

namespace quartet::sokoban::solver {
namespace {

Hauler& emptied(Workbench& bench) {
    bench.room.clear();
    bench.hauler.survey();
    return bench.hauler;
}

} // namespace

OptimalSearch::OptimalSearch(Workbench& bench, Registry& registry)
    : Search(bench, registry), assignment_(bench.course, emptied(bench), bench.budget),
      pool_(&bench.budget), options_(std::greater<>{}, std::pmr::deque<Option>(&pool_)) {}

/// A meeting halfway would be a solution, but not a shortest one.
bool OptimalSearch::accepts(const Meeting& meeting) const {
    return std::min(meeting.forward.tree, meeting.backward.tree) < Registry::rootTrees;
}

void OptimalSearch::addRoot(const Problem::Root& root) {
    bench().room.arrange(root.position.boxes);
    visit(root.position.keeper, root.origin, 0);
}

bool OptimalSearch::step() {
    if (options_.empty()) {
        return false;
    }
    const Option option = options_.top();
    options_.pop();
    const Course& course = bench().course;
    Room& room = bench().room;
    room.arrange(tree().boxesOf(option.node));
    const Square to = course.maze.destination(room.boxes()[option.box], option.side, course.motion);
    room.move(option.box, to);
    visit(to + course.maze.step(option.side), {option.node, option.box}, option.depth);
    return true;
}

/// The bound never falls along a path, so the first visit to a position is by a shortest way.
void OptimalSearch::visit(Square keeper, Origin origin, int depth) {
    const Course& course = bench().course;
    Room& room = bench().room;
    if (arrive(keeper, origin) != Arrival::Open || !assignment_.costOf(room.boxes())) {
        return;
    }
    for (const int box : bench().fences.boxesToMove(room)) {
        const Square from = room.boxes()[box];
        for (Sides sides = course.movesOf(room, from); sides != 0;) {
            const Side side = takeLowest(sides);
            const Square to = course.maze.destination(from, side, course.motion);
            room.move(box, to);
            const bool isDead = bench().pruner.isPlainlyDead(room, to, to + course.maze.step(side));
            room.move(box, from);
            room.addWork(4 * room.boxes().count());
            if (const auto rest = isDead ? std::nullopt : assignment_.costAfter(box, to)) {
                options_.push({depth + 1 + *rest, depth + 1, tree().count() - 1,
                               static_cast<std::int16_t>(box), static_cast<std::int16_t>(side)});
            }
        }
    }
}

} // namespace quartet::sokoban::solver
