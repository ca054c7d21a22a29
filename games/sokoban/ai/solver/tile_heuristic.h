#pragma once

#include "common/core/random.h"
#include "games/sokoban/ai/solver/bloom_filter.h"
#include "games/sokoban/ai/solver/resource_limits.h"
#include "games/sokoban/ai/solver/static_board.h"

#include <span>

namespace quartet::sokoban::solver {

/// The contents of tiles that have been seen when pushing from the start, and when pulling from the
/// end.
class SeenTiles {
public:
    explicit SeenTiles(ResourceLimits& limits);

    BloomFilter& by(Motion motion) { return motion == Motion::Push ? pushing_ : pulling_; }

private:
    BloomFilter pushing_;
    BloomFilter pulling_;
};

/// Judges a position by its likeness to those that the search in the other direction has seen.
///
/// The board is covered with overlapping square tiles of several sizes. A tile is strange if the
/// other search has never had the boxes in it standing just so. One search cannot see all
/// combinations of what happens in distant parts of a board, but it can see much of each part.
class TileHeuristic {
public:
    static constexpr std::size_t sizeCount = 4;

    TileHeuristic(const StaticBoard& board, Motion motion, SeenTiles& seen);

    /// Sets the position that all else is about.
    void arrange(std::span<const std::uint16_t> boxes);
    /// How much the cost of the strange tiles rises if a box moves.
    int costOfMove(Square from, Square to) const;
    /// Names the contents of the tile of one size that has the square nearest to its middle.
    std::uint64_t keyAround(Square square, std::size_t size) const {
        return tiles_[places_[square].central[size]].key;
    }

    /// Tells the other search of the position.
    void record();
    /// The same for the position after a move. Returns how many of its tiles are news.
    int recordMove(Square from, Square to);
    /// Makes the tiles that are strange now cost more, since a search got stuck on them.
    void blameStrangeTiles();

private:
    /// Each size is laid four times, shifted by half a tile across, down or both.
    static constexpr std::size_t layerCount = 4 * sizeCount;

    struct Tile {
        std::uint64_t key = 0;
        int cost = 0;
    };
    /// The tiles that a square lies in.
    struct Place {
        std::array<std::uint16_t, layerCount> all{};
        std::array<std::uint16_t, sizeCount> central{};
    };

    void lay(std::size_t layer, Random& random);
    void toggle(Square square);
    /// Calls `visit(tile, newKey)` for each tile that the move changes.
    template <typename Visit>
    void forEachChange(Square from, Square to, Visit visit) const;

    const StaticBoard& board_;
    BloomFilter& own_;
    const BloomFilter& other_;
    SignedVector<Tile> tiles_;
    SignedVector<Place> places_;
    std::vector<std::uint16_t> boxes_;
};

} // namespace quartet::sokoban::solver
