#include "games/duel/rules/map.h"

#include "common/core/invalid_data.h"
#include "common/core/random.h"

namespace quartet::duel {

bool Map::startsAreConnected() const {
    CellSet reached(size);
    std::vector<Cell> frontier{start(Side::Blue)};
    while (!frontier.empty()) {
        const Cell cell = frontier.back();
        frontier.pop_back();
        if (isOpen(cell) && !reached.contains(cell)) {
            reached.insert(cell);
            for (const Direction direction : allDirections) {
                frontier.push_back(cell + direction);
            }
        }
    }
    return reached.contains(start(Side::Red));
}

Map randomMap(int wallCount, std::uint64_t seed) {
    Random random(seed);
    while (true) {
        Map map;
        for (int placed = 0; placed < wallCount;) {
            const Cell cell{random.below(map.size.width), random.below(map.size.height)};
            if (map.isOpen(cell) && cell != map.start(Side::Blue) && cell != map.start(Side::Red)) {
                map.walls.insert(cell);
                map.walls.insert(map.mirrored(cell));
                placed += 2;
            }
        }
        if (map.startsAreConnected()) {
            return map;
        }
    }
}

std::string layoutOf(const Map& map) {
    std::string layout;
    map.size.forEachCell([&](Cell cell) {
        layout += cell.x == 0 && cell.y > 0 ? "/" : "";
        layout += map.isOpen(cell) ? '.' : '#';
    });
    return layout;
}

Map mapFromLayout(std::string_view layout) {
    Map map;
    map.size.forEachCell([&](Cell cell) {
        const int position = cell.y * (map.size.width + 1) + cell.x;
        const auto index = static_cast<std::size_t>(position);
        if (index < layout.size() && layout[index] == '#') {
            map.walls.insert(cell);
        }
    });
    if (layoutOf(map) != layout) {
        throw InvalidData(Phrase("Duel", "the map is not %1 rows of %2 cells, each '.' or '#'"),
                          map.size.height, map.size.width);
    }
    if (!map.isOpen(map.start(Side::Blue)) || !map.isOpen(map.start(Side::Red))) {
        throw InvalidData(Phrase("Duel", "the map has a wall on a starting corner"));
    }
    return map;
}

} // namespace quartet::duel
