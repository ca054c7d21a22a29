#pragma once

#include "games/fish/rules/sea.h"

#include <QColor>

namespace quartet::fish {

/// How one fish looks just now.
struct Looks {
    QColor colour;
    QColor back;
    double size = 1;
    /// A baby's head and eye are larger for its size, and a full belly is rounder.
    double plumpness = 1;
    double eyeSize = 1;
    double finSize = 1;
    /// How far the eyelid hangs, from 0 to 1.
    double droop = 0;
    /// The fruit that glows in the belly.
    int beads = 0;
    bool hasStars = false;
    /// The father is known by these, and not by his colour alone.
    bool hasBands = false;
    bool isDazed = false;
    bool isAfraid = false;
    /// Only its outline is drawn, in dashes.
    bool isGhost = false;
};

Looks parentLooks(const Parent& parent, std::size_t seat);
/// Both run from 0 to 1.
Looks babyLooks(double hunger, double growth);
Looks ghostOf(Looks looks);

} // namespace quartet::fish
