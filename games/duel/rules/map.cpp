#include "games/duel/rules/map.h"

#include "common/core/invalid_data.h"
#include "common/core/random.h"

#include <algorithm>

namespace quartet::duel {
namespace {

CellSet reachedFromBlue(const Map& map) {
    CellSet reached(map.size);
    std::vector<Cell> frontier{map.start(Side::Blue)};
    while (!frontier.empty()) {
        const Cell cell = frontier.back();
        frontier.pop_back();
        if (map.isOpen(cell) && !reached.contains(cell)) {
            reached.insert(cell);
            for (const Direction direction : allDirections) {
                frontier.push_back(cell + direction);
            }
        }
    }
    return reached;
}

bool isInOnePiece(const Map& map) {
    const CellSet reached = reachedFromBlue(map);
    bool isWhole = true;
    map.size.forEachCell([&](Cell cell) { isWhole &= reached.contains(cell) == map.isOpen(cell); });
    return isWhole;
}

Map scatterWalls(GridSize size, int wallCount, Random& random) {
    Map map{size};
    for (int placed = 0; placed < wallCount;) {
        const Cell cell{random.below(size.width), random.below(size.height)};
        if (map.isOpen(cell) && cell != map.start(Side::Blue) && cell != map.start(Side::Red)) {
            map.walls.insert(cell);
            map.walls.insert(map.mirrored(cell));
            placed += 2;
        }
    }
    return map;
}

} // namespace

bool Map::startsAreConnected() const {
    return reachedFromBlue(*this).contains(start(Side::Red));
}

Map randomMap(int wallCount, std::uint64_t seed) {
    Random random(seed);
    while (true) {
        if (Map map = scatterWalls(Map::usualSize, wallCount, random); map.startsAreConnected()) {
            return map;
        }
    }
}

Map botzoneMap(std::uint64_t seed) {
    Random random(seed);
    GridSize size{10 + random.below(3), 11 + random.below(6)};
    // With an odd sum, the heads never reach one cell together.
    if ((size.width + size.height) % 2 == 0) {
        --size.height;
    }
    const int pairs = size.area() / 10 / 2;
    while (true) {
        if (Map map = scatterWalls(size, 2 * pairs, random); isInOnePiece(map)) {
            return map;
        }
    }
}

void checkMapSize(GridSize size) {
    if (std::min(size.width, size.height) < 2 || size.width > Map::largestSize.width ||
        size.height > Map::largestSize.height) {
        throw InvalidData(Phrase("Duel", "the map is %1 high and %2 wide, but must be 2 to %3 high "
                                         "and 2 to %4 wide inside its outer wall"),
                          size.height, size.width, Map::largestSize.height, Map::largestSize.width);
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
    const GridSize size{static_cast<int>(layout.substr(0, layout.find('/')).size()),
                        static_cast<int>(std::ranges::count(layout, '/')) + 1};
    checkMapSize(size);
    Map map{size};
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
