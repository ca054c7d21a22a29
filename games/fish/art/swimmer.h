#pragma once

#include "common/core/random.h"
#include "games/fish/rules/geometry.h"

namespace quartet::fish {

struct Pose {
    Point position;
    /// 1 faces right and -1 left; in between the fish is turning over.
    double facing = 1;
    /// In radians, nose down. Always less than a right angle, so never upside down.
    double pitch = 0;
    /// The phase of the tail's beat, in radians.
    double beat = 0;
    /// From 0, drifting, to 1, at full speed.
    double effort = 0;
    /// How far a blink has closed the eye, from 0 to 1.
    double blink = 0;
    /// Like `facing`, but the tail follows a turn late.
    double tailFacing = 1;
    /// How far the mouth is open, from 0 to 1.
    double gape = 0;
    /// These jump to 1 and die away: a swallow, and the delight of a meal.
    double gulp = 0;
    double joy = 0;
};

/// Gives life to a position from the rules: which way the fish points, its tail, its blinking.
class Swimmer {
public:
    static constexpr double headingTimeConstant = 0.158;

    Swimmer(Point position, std::uint64_t seed, double facing = 1);

    /// One step on, the fish is at `position` and making for `aim`.
    void follow(Point position, Point aim, bool gapes = false);
    void swallow() { current_.gulp = 1; }
    void rejoice() { current_.joy = 1; }

    /// Between the last two steps.
    Pose pose(double fraction) const;

private:
    Random random_;
    Pose previous_;
    Pose current_;
    double side_;
    double secondsToBlink_;
};

} // namespace quartet::fish
