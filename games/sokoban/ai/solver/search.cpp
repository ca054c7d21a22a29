#include "games/sokoban/ai/solver/search.h"

namespace quartet::sokoban::solver {

Search::Search(Workbench& bench, Registry& registry)
    : bench_(bench), registry_(registry), lease_(registry.plantTree(bench.course.motion)) {}

Search::Arrival Search::arrive(Square keeper, Origin origin) {
    Room& room = bench_.room;
    room.walkFrom(keeper);
    room.addWork(60);
    const Registry::Finding finding = registry_.enter(lease_, room, keeper, origin);
    if (!finding.isNew) {
        return Arrival::Repeat;
    }
    if (finding.meeting && accepts(*finding.meeting)) {
        meeting_ = finding.meeting;
        return Arrival::Leaf;
    }
    room.findCorrals();
    const auto moved = origin.parent < 0 ? std::nullopt : std::optional(room.boxes()[origin.box]);
    if (bench_.pruner.isDead(room, moved)) {
        return Arrival::Leaf;
    }
    if (lease_.motion == Motion::Push) {
        mostPlaced_ = std::max(mostPlaced_, bench_.course.countOnTargets(room.boxes()));
    }
    return Arrival::Open;
}

} // namespace quartet::sokoban::solver
