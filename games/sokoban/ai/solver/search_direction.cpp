#include "games/sokoban/ai/solver/search_direction.h"

#include <utility>

namespace quartet::sokoban::solver {

SearchDirection::SearchDirection(const StaticBoard& staticBoard, Motion way, Squares from,
                                 Squares to)
    : board(staticBoard), motion(way), origins(std::move(from)), targets(std::move(to)),
      isTarget(board.flagsFor(targets)), liveSides(board.area()), distances(board.area()) {
    BoardState state(board);
    MacroMoveGenerator moveGenerator(state);
    for (const Placement& placement : moveGenerator.placementsFrom(targets, reverseOf(motion))) {
        if (liveSides[placement.square] == 0) {
            distances[placement.square] = placement.distance;
        }
        liveSides[placement.square] |= static_cast<std::uint8_t>(placement.sides);
    }
}

SignedVector<TargetSet> SearchDirection::targetsInReach(MacroMoveGenerator& moveGenerator) const {
    const Motion back = reverseOf(motion);
    const SignedVector<Placement>& placements = moveGenerator.placementsFrom(targets, back);
    SignedVector<int> placementAt(board.area() * sideCount);
    SignedVector<TargetSet> sets(placements.count());
    SignedVector<TargetSet> result(board.area());
    for (int target = 0; target < targets.count(); ++target) {
        result[targets[target]] = bitOfTarget(target);
    }
    SignedVector<int> open;
    Flags isOpen(placements.count(), 1);
    for (int index = 0; index < placements.count(); ++index) {
        for (Sides sides = placements[index].sides; sides != 0;) {
            placementAt[placements[index].square * sideCount + takeLowest(sides)] = index;
        }
        sets[index] = result[placements[index].square];
        open.push_back(index);
    }
    for (int next = 0; next < open.count(); ++next) {
        const int index = open[next];
        const Square square = placements[index].square;
        isOpen[index] = 0;
        result[square] |= sets[index];
        for (Sides sides = placements[index].sides; sides != 0;) {
            const Side side = takeLowest(sides);
            if (!moveGenerator.state().isFree(board.clearance(square, side, back))) {
                continue;
            }
            const int other = placementAt[board.destination(square, side, back) * sideCount + side];
            if ((sets[index] & ~sets[other]) != 0) {
                sets[other] |= sets[index];
                if (std::exchange(isOpen[other], 1) == 0) {
                    open.push_back(other);
                }
            }
        }
    }
    return result;
}

} // namespace quartet::sokoban::solver
