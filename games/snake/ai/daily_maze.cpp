#include "games/snake/ai/daily_maze.h"

#include "common/core/grid.h"

#include <algorithm>

namespace quartet::snake {
namespace {

constexpr char ground = '.';
constexpr char wall = '#';
constexpr char water = '~';
constexpr char berry = '*';
constexpr int placingTries = 40;

/// A rectangle of cells, with both corners in it.
struct Area {
    Cell first;
    Cell last;

    Area grown(int cells) const {
        return {{first.x - cells, first.y - cells}, {last.x + cells, last.y + cells}};
    }

    std::vector<Cell> cells() const {
        std::vector<Cell> all;
        GridSize{last.x - first.x + 1, last.y - first.y + 1}.forEachCell(
            [&](Cell cell) { all.push_back({first.x + cell.x, first.y + cell.y}); });
        return all;
    }
};

/// Works on the top left quarter, and mirrors that into the others.
class MazeMaker {
public:
    MazeMaker(const MazePieces& pieces, Random& random)
        : pieces_(pieces), random_(random), middle_{(pieces.hasBerries ? 13 : 11) + random.below(4),
                                                    (pieces.hasBerries ? 9 : 7) + random.below(2)},
          size_{2 * middle_.x + 1, 2 * middle_.y + 1}, symbols_(size_, ground) {}

    std::string make() {
        addBorder();
        if (pieces_.hasVault) {
            addVault();
        }
        for (int tried = 0; tried < placingTries; ++tried) {
            tryBlock();
        }
        addSnakes();
        if (pieces_.hasPortals) {
            addPair('1');
            addPair('2');
        }
        for (int pair = 0; pair < pieces_.rollerPairs; ++pair) {
            addPair(pair % 2 == 0 ? '|' : '-');
        }
        if (pieces_.hasVault) {
            symbols_[spareCell()] = 'a';
        }
        std::string rows;
        size_.forEachCell([&](Cell cell) {
            rows += symbols_[cell];
            rows.append(cell.x + 1 == size_.width ? 1 : 0, '\n');
        });
        return rows;
    }

private:
    Cell turned(Cell cell) const { return {size_.width - 1 - cell.x, size_.height - 1 - cell.y}; }

    void fill(const Area& area, char symbol) {
        for (const Cell cell : area.cells()) {
            const Cell far = turned(cell);
            for (const Cell image : {cell, far, Cell{cell.x, far.y}, Cell{far.x, cell.y}}) {
                symbols_[image] = symbol;
            }
        }
    }

    bool holdsOnly(const Area& area, std::string_view symbols) const {
        return std::ranges::all_of(area.cells(), [&](Cell cell) {
            return size_.contains(cell) && symbols.find(symbols_[cell]) != std::string_view::npos;
        });
    }

    /// Some days it has gaps, through which the board wraps.
    void addBorder() {
        fill({{0, 0}, middle_}, wall);
        fill({{1, 1}, middle_}, pieces_.hasBerries ? berry : ground);
        fill({{2, 2}, middle_}, ground);
        if (random_.chance(0.5)) {
            fill({{0, middle_.y - 1}, {0, middle_.y}}, ground);
        }
        if (random_.chance(0.35)) {
            fill({{middle_.x - 2, 0}, {middle_.x, 0}}, ground);
        }
    }

    void addVault() {
        fill({{middle_.x - 4, middle_.y - 3}, middle_}, wall);
        fill({{middle_.x - 3, middle_.y - 2}, middle_}, berry);
        fill({{middle_.x - 4, middle_.y - 1}, {middle_.x - 4, middle_.y}}, 'A');
    }

    void tryBlock() {
        constexpr std::array<Cell, 8> extents{
            {{0, 0}, {1, 1}, {2, 0}, {4, 0}, {0, 2}, {0, 3}, {2, 1}, {3, 0}}};
        const Cell extent = extents.at(static_cast<std::size_t>(random_.below(extents.size())));
        const Cell first{3 + random_.below(middle_.x - 2), 3 + random_.below(middle_.y - 2)};
        const Area block{first, {first.x + extent.x, first.y + extent.y}};
        // It joins its mirror image, or leaves a lane of three.
        const bool leavesCrack = block.last.x == middle_.x - 1 || block.last.y == middle_.y - 1;
        if (!leavesCrack && holdsOnly(block.grown(2), ".*")) {
            if (pieces_.hasBerries) {
                fill(block.grown(1), berry);
            }
            fill(block, extent.x > 0 && extent.y > 0 ? water : wall);
        }
    }

    /// Each has the lane along a border ahead of it.
    void addSnakes() {
        const Cell start{4, size_.height - 2};
        for (const Cell cell : Area{{1, start.y}, start}.cells()) {
            symbols_[cell] = cell == start ? '>' : ground;
        }
        if (pieces_.rivals > 0) {
            symbols_[turned(start)] = 'W';
        }
        if (pieces_.rivals > 1) {
            symbols_[{1, 4}] = 'S';
        }
    }

    /// Left of any vault, and off the lanes in which snakes start. It is clear all round, unless
    /// there is no such cell.
    Cell spareCell() {
        std::vector<Cell> cells = Area{{2, 2}, {middle_.x - 5, size_.height - 3}}.cells();
        std::erase_if(cells, [this](Cell cell) { return !holdsOnly({cell, cell}, ".*"); });
        std::vector<Cell> clear = cells;
        std::erase_if(clear,
                      [this](Cell cell) { return !holdsOnly(Area{cell, cell}.grown(1), ".*"); });
        const std::vector<Cell>& choices = clear.empty() ? cells : clear;
        return choices.at(
            static_cast<std::size_t>(random_.below(static_cast<int>(choices.size()))));
    }

    void addPair(char symbol) {
        const Cell cell = spareCell();
        symbols_[cell] = symbols_[turned(cell)] = symbol;
    }

    MazePieces pieces_;
    Random& random_;
    Cell middle_;
    GridSize size_;
    CellMap<char> symbols_;
};

} // namespace

std::string generateMaze(const MazePieces& pieces, Random& random) {
    return MazeMaker(pieces, random).make();
}

} // namespace quartet::snake
