#pragma once

#include "games/fish/rules/geometry.h"

// What only the Kelp Deep has to show. Every age is in seconds.
namespace quartet::fish {

/// A ring that spreads from a bite, a meal or a dash, and acts on whatever its rim passes. In the
/// dark it lights all that is inside it, until its afterglow is over.
struct Wave {
    enum class Source { Bite, Meal, Dash };

    static constexpr double speed = 300;
    static constexpr double afterglowSeconds = 1.6;

    Source source = Source::Bite;
    Point centre{};
    /// The radius at which it stops.
    double reach = 0;
    double age = 0;

    constexpr double radius() const { return std::min(reach, speed * age); }
    /// Whether it has reached a round thing of that size.
    constexpr bool covers(Point place, double size = 0) const {
        return areWithin(centre, place, radius() + size);
    }
    /// 1 while it spreads, and then down to 0, when it is gone.
    constexpr double glow() const {
        return std::clamp(1 - (age - reach / speed) / afterglowSeconds, 0.0, 1.0);
    }
};

/// It sleeps on the sea bed until a wave wakes it, and then lets a pearl go.
struct Clam {
    /// From waking until it is shut again, with a new pearl.
    static constexpr double openSeconds = 14;

    Point position;
    /// The seconds until then, or 0 while it sleeps.
    double open = 0;
    double age = 0;
};

/// A squid's cloud, which hides what is in it and slows the parents.
struct Ink {
    static constexpr double fullRadius = 105;
    static constexpr double spreadingSeconds = 0.6;
    static constexpr double fadingSeconds = 0.5;

    Point position;
    /// The seconds until it is gone. A wave cuts them to fadingSeconds.
    double left = 0;
    double age = 0;

    constexpr double radius() const { return fullRadius * std::min(1.0, age / spreadingSeconds); }
    /// 1 until it fades, from when it neither hides nor slows.
    constexpr double thickness() const { return std::min(1.0, left / fadingSeconds); }
};

/// How far the fish light the dark.
inline constexpr double parentLight = 135;
inline constexpr double babyLight = 70;

} // namespace quartet::fish
