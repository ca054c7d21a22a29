#pragma once

#include "common/ui/theme/theme.h"
#include "games/sokoban/art/square_look.h"
#include "games/sokoban/editor/survey.h"

#include <QPainter>
#include <QPixmap>

#include <cstdint>
#include <unordered_map>

namespace quartet::sokoban::editor {

/// How a problem shows on a square. Each has a shape of its own.
enum class Mark { None, Blocker, Warning, Surplus, Exit, Trail, Stuck };

/// The mark on a problem's first square, which also stands beside its words.
Mark markFor(Problem::Kind kind);

/// Fills one unit around the origin.
void paintMark(QPainter& painter, Mark mark);

/// All that the picture of one square depends on: its SquareLook, its piece and its mark.
struct Tile {
    Square square;
    bool isFloor = false;
    NearbyWalls walls{};
    std::uint8_t grain = 0;
    Mark mark = Mark::None;

    bool operator==(const Tile&) const = default;
};

/// In reading order.
std::vector<Tile> tilesOf(const Draft& draft, const Survey& survey);

/// A square of `side` pixels in the game's own art.
QPixmap paintTile(const Tile& tile, int side, const Theme& theme);

/// Paints each distinct tile once, which makes a board of any size a matter of copying.
class TileSprites {
public:
    TileSprites(int side, const Theme& theme) : side_(side), theme_(theme) {}

    const QPixmap& of(const Tile& tile);

private:
    struct Hash {
        std::size_t operator()(const Tile& tile) const;
    };

    int side_;
    Theme theme_;
    std::unordered_map<Tile, QPixmap, Hash> sprites_;
};

} // namespace quartet::sokoban::editor
