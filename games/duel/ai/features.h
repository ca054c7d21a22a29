#pragma once

#include "games/duel/ai/position.h"

namespace quartet::duel {

/// What the expert knows of one snake's prospects. Its territory is what its Walks enter in 16
/// steps, and its far territory all that they enter.
enum class Feature {
    // The cells on which its walks are after so many steps.
    EndsAfter2,
    EndsAfter4,
    EndsAfter16,
    /// Walks::life().
    Life,
    /// What they enter in eight steps.
    NearCells,

    // Of its territory.
    Cells,
    /// The pairs of neighbours, which tell open ground from a corridor.
    Links,
    MiddleCells,
    /// The cells of the rival's that touch it.
    Frontier,

    // Of its far territory.
    FarCells,
    /// Those with at least three neighbours in it.
    Junctions,
    /// Those that are left when its dead ends are cut back.
    CoreCells,
    /// Those that its own body has yet to leave.
    OwnBodyCells,

    /// From its head to the outer wall, across plus down.
    EdgeDistance,
    RivalDistance,
    /// The turns until its head's cell is vacated.
    Length,
    /// The map's cells that are no wall.
    Ground,
};

inline constexpr std::size_t featureCount = static_cast<std::size_t>(Feature::Ground) + 1;

struct Features {
    std::array<int, featureCount> counts;

    int& operator[](Feature feature) { return counts[static_cast<std::size_t>(feature)]; }
    int operator[](Feature feature) const { return counts[static_cast<std::size_t>(feature)]; }
};

BySide<Features> featuresOf(const Position& position);

} // namespace quartet::duel
