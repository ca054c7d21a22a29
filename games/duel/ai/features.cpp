#include "games/duel/ai/features.h"

#include "games/duel/ai/walks.h"

#include <algorithm>
#include <cstdlib>

namespace quartet::duel {
namespace {

constexpr std::size_t territorySteps = 16;
constexpr int deadEndCuts = 3;

/// Each pair of neighbours has exactly one light cell.
int linksWithin(const Bitboard& cells) {
    const auto [a, b, c, d] = stepsFrom(cells.light(), Colour::Light);
    const HalfBoard dark = cells.dark();
    return (a & dark).count() + (b & dark).count() + (c & dark).count() + (d & dark).count();
}

int junctionsOf(const Bitboard& cells) {
    const auto among = [&](Colour colour) {
        const auto [a, b, c, d] = stepsFrom(cells.half(other(colour)), other(colour));
        return (cells.half(colour) & ((a & b & (c | d)) | (c & d & (a | b)))).count();
    };
    return among(Colour::Light) + among(Colour::Dark);
}

Bitboard coreOf(Bitboard cells, Square head) {
    for (int cut = 0; cut < deadEndCuts; ++cut) {
        cells = cells & sharedNeighbours(cells | bitboardOf(head));
    }
    return cells;
}

Features featuresOf(const Position& position, Side side, const Walks& walks, const Walks& rivals) {
    const Bitboard cells = walks.cellsWithin(territorySteps);
    const Bitboard farCells = walks.cellsWithin(Walks::steps);
    const Cell head = cellOf(position.head(side));
    const Cell rival = cellOf(position.head(other(side)));
    const GridSize size = position.size();
    using enum Feature;
    Features features{};
    features[EndsAfter2] = walks.ends[2].count();
    features[EndsAfter4] = walks.ends[4].count();
    features[EndsAfter16] = walks.ends[16].count();
    features[Life] = walks.life();
    features[NearCells] = walks.cellsWithin(8).count();
    features[Cells] = cells.count();
    features[Links] = linksWithin(cells);
    features[MiddleCells] = (cells & position.middle()).count();
    features[Frontier] = (neighbours(cells) & rivals.cellsWithin(territorySteps)).count();
    features[FarCells] = farCells.count();
    features[Junctions] = junctionsOf(farCells);
    features[CoreCells] = coreOf(farCells, position.head(side)).count();
    features[OwnBodyCells] = (farCells & position.body(side)).count();
    features[EdgeDistance] =
        std::min(head.x, size.width - 1 - head.x) + std::min(head.y, size.height - 1 - head.y);
    features[RivalDistance] = std::abs(head.x - rival.x) + std::abs(head.y - rival.y);
    features[Length] = position.headsVacatedIn();
    features[Ground] = position.groundCells();
    return features;
}

} // namespace

BySide<Features> featuresOf(const Position& position) {
    Walks blue;
    Walks red;
    raceWalks(position, blue, red);
    return {featuresOf(position, Side::Blue, blue, red),
            featuresOf(position, Side::Red, red, blue)};
}

} // namespace quartet::duel
