#include "games/sokoban/ai/solver/tile_heuristic.h"

#include <map>
#include <utility>

namespace quartet::sokoban::solver {
namespace {

constexpr std::array<int, TileHeuristic::sizeCount> tileSizes{4, 8, 12, 16};
constexpr int usualCost = 36;
constexpr int blame = 40;
constexpr int percentOfBlameKept = 88;
constexpr std::size_t mostFilterBytes = std::size_t{2} << 20U;

std::size_t filterBytes(const ResourceLimits& limits) {
    return std::min(mostFilterBytes, limits.memoryLeft() / 64);
}

} // namespace

SeenTiles::SeenTiles(ResourceLimits& limits)
    : pushing_(filterBytes(limits), &limits), pulling_(filterBytes(limits), &limits) {}

TileHeuristic::TileHeuristic(const StaticBoard& board, Motion motion, SeenTiles& seen)
    : board_(board), own_(seen.by(motion)), other_(seen.by(reverseOf(motion))),
      places_(board.area()) {
    // Both directions must give the tiles the same keys.
    Random random(2);
    for (std::size_t layer = 0; layer < layerCount; ++layer) {
        lay(layer, random);
    }
}

void TileHeuristic::lay(std::size_t layer, Random& random) {
    const std::size_t sizeIndex = layer / 4;
    const int size = tileSizes.at(sizeIndex);
    const Cell shift{layer % 2 == 0 ? 0 : size / 2, layer % 4 < 2 ? 0 : size / 2};
    const auto isCentral = [size](int place) {
        return (place - size / 4 + size) % size < size / 2;
    };
    std::map<std::pair<int, int>, std::uint16_t> laid;
    for (const Square square : board_.floor()) {
        const Cell cell = board_.cellOf(square);
        const int x = cell.x - 1 + shift.x;
        const int y = cell.y - 1 + shift.y;
        const auto [tile, isNew] =
            laid.try_emplace({x / size, y / size}, static_cast<std::uint16_t>(tiles_.size()));
        if (isNew) {
            tiles_.push_back({random.next(), usualCost});
        }
        places_[square].all.at(layer) = tile->second;
        if (isCentral(x) && isCentral(y)) {
            places_[square].central.at(sizeIndex) = tile->second;
        }
    }
}

void TileHeuristic::toggle(Square square) {
    for (const int tile : places_[square].all) {
        tiles_[tile].key ^= board_.boxKey(square);
    }
}

void TileHeuristic::arrange(std::span<const std::uint16_t> boxes) {
    while (boxes_.size() < boxes.size()) {
        toggle(boxes_.emplace_back(boxes[boxes_.size()]));
    }
    for (std::size_t box = 0; box < boxes.size(); ++box) {
        if (boxes_[box] != boxes[box]) {
            toggle(std::exchange(boxes_[box], boxes[box]));
            toggle(boxes[box]);
        }
    }
}

template <typename Visit>
void TileHeuristic::forEachChange(Square from, Square to, Visit visit) const {
    for (std::size_t layer = 0; layer < layerCount; ++layer) {
        const Tile& left = tiles_[places_[from].all[layer]];
        const Tile& entered = tiles_[places_[to].all[layer]];
        if (&left == &entered) {
            visit(left, left.key ^ board_.boxKey(from) ^ board_.boxKey(to));
        } else {
            visit(left, left.key ^ board_.boxKey(from));
            visit(entered, entered.key ^ board_.boxKey(to));
        }
    }
}

int TileHeuristic::costOfMove(Square from, Square to) const {
    int cost = 0;
    forEachChange(from, to, [&](const Tile& tile, std::uint64_t newKey) {
        cost += tile.cost * (int{other_.contains(tile.key)} - int{other_.contains(newKey)});
    });
    return cost;
}

void TileHeuristic::record() {
    if (own_.isCrowded()) {
        own_.clear();
    }
    for (const Tile& tile : tiles_) {
        own_.insert(tile.key);
    }
}

int TileHeuristic::recordMove(Square from, Square to) {
    int news = 0;
    forEachChange(from, to, [&](const Tile& /*tile*/, std::uint64_t newKey) {
        news += own_.insert(newKey) ? 1 : 0;
    });
    return news;
}

void TileHeuristic::blameStrangeTiles() {
    for (Tile& tile : tiles_) {
        tile.cost = usualCost + (tile.cost - usualCost) * percentOfBlameKept / 100;
        tile.cost += other_.contains(tile.key) ? 0 : blame;
    }
}

} // namespace quartet::sokoban::solver
