#include "games/sokoban/ai/solver/course.h"

#include <utility>

namespace quartet::sokoban::solver {

Course::Course(const Maze& layout, Motion way, Squares from, Squares to)
    : maze(layout), motion(way), origins(std::move(from)), targets(std::move(to)),
      isTarget(maze.flagsFor(targets)), permits(maze.area()), distances(maze.area()) {
    Room room(maze);
    Hauler hauler(room);
    for (const Stop& stop : hauler.stopsFrom(targets, reverseOf(motion))) {
        if (permits[stop.square] == 0) {
            distances[stop.square] = stop.distance;
        }
        permits[stop.square] |= static_cast<std::uint8_t>(stop.sides);
    }
}

Table<TargetSet> Course::targetsInReach(Hauler& hauler) const {
    const Motion back = reverseOf(motion);
    const Table<Stop>& stops = hauler.stopsFrom(targets, back);
    Table<int> stopAt(maze.area() * sideCount);
    Table<TargetSet> sets(stops.count());
    Table<TargetSet> result(maze.area());
    for (int target = 0; target < targets.count(); ++target) {
        result[targets[target]] = bitOfTarget(target);
    }
    Table<int> open;
    Flags isOpen(stops.count(), 1);
    for (int index = 0; index < stops.count(); ++index) {
        for (Sides sides = stops[index].sides; sides != 0;) {
            stopAt[stops[index].square * sideCount + takeLowest(sides)] = index;
        }
        sets[index] = result[stops[index].square];
        open.push_back(index);
    }
    for (int next = 0; next < open.count(); ++next) {
        const int index = open[next];
        const Square square = stops[index].square;
        isOpen[index] = 0;
        result[square] |= sets[index];
        for (Sides sides = stops[index].sides; sides != 0;) {
            const Side side = takeLowest(sides);
            if (!hauler.room().isFree(maze.clearance(square, side, back))) {
                continue;
            }
            const int other = stopAt[maze.destination(square, side, back) * sideCount + side];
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
