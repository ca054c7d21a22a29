#pragma once

#include "common/ui/graphics/sprite_cache.h"
#include "common/ui/theme/theme.h"
#include "games/sokoban/art/square_look.h"
#include "games/sokoban/editor/survey.h"

#include <QPainter>
#include <QPixmap>

#include <cstdint>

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

std::size_t qHash(const Tile& tile, std::size_t seed = 0);

/// In reading order.
std::vector<Tile> tilesOf(const Draft& draft, const Survey& survey);

/// A square of `side` pixels in the game's own art.
QPixmap paintTile(const Tile& tile, int side, const Theme& theme);

/// The tiles at one size and in one theme.
class TileSprites {
public:
    TileSprites(int side, const Theme& theme) : side_(side), theme_(theme) {}

    const QPixmap& of(const Tile& tile);

private:
    int side_;
    Theme theme_;
    SpriteCache<Tile> sprites_;
};

} // namespace quartet::sokoban::editor
