#pragma once

#include "games/fish/rules/sea.h"

// How the family moves in a Journey.
namespace quartet::fish {

inline constexpr double dashSeconds = 0.26;
inline constexpr double dashSpeed = 760;
/// The baby keeps this far from a parent who has nothing for it.
inline constexpr double trailingGap = 62;

/// What the sea does to a fish at some place.
struct Water {
    Point flow{};
    /// A factor on a parent's speed, though not on a dash.
    double ease = 1;

    static Water at(Point place, const Sight& sight);
};

/// No fish swims closer to the edge of the world than this.
Point inOpenWater(Point place);

/// The same for pointer and keys.
constexpr double topSpeed(int load, const Traits& traits = {}) {
    return (310 - traits.burden * load) * traits.speed;
}

/// Moves a parent by one step. Returns whether a dash began.
bool swim(Parent& parent, const Control& control, const Traits& traits = {}, Water water = {});

/// Moves the baby by one step, after the nearest parent.
void moveBaby(Sight& sight, Stage stage);

} // namespace quartet::fish
