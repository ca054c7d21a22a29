#pragma once

#include "common/core/portable_math.h"

#include <algorithm>
#include <cmath>

namespace quartet::fish {

/// A place or a displacement in the world, with y down.
struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

constexpr Point operator+(Point a, Point b) {
    return {a.x + b.x, a.y + b.y};
}

constexpr Point operator-(Point a, Point b) {
    return {a.x - b.x, a.y - b.y};
}

constexpr Point operator*(Point a, double factor) {
    return {a.x * factor, a.y * factor};
}

constexpr double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

constexpr Point between(Point from, Point to, double share) {
    return from + (to - from) * share;
}

constexpr double squaredDistance(Point a, Point b) {
    return dot(a - b, a - b);
}

/// Unlike std::hypot, a square root is the same on every machine.
inline double length(Point vector) {
    return std::sqrt(dot(vector, vector));
}

/// The same direction at another length; nothing stays nothing.
inline Point withLength(Point vector, double wanted) {
    const double actual = length(vector);
    return actual > 0 ? vector * (wanted / actual) : Point{};
}

inline Point atMost(Point vector, double longest) {
    return dot(vector, vector) > longest * longest ? withLength(vector, longest) : vector;
}

inline Point onCircle(double radians) {
    return {portable::sine(radians + std::numbers::pi / 2), portable::sine(radians)};
}

constexpr bool areWithin(Point a, Point b, double reach) {
    return squaredDistance(a, b) < reach * reach;
}

/// From `point` to the nearest place on the straight path between `from` and `to`.
constexpr double squaredDistanceToPath(Point point, Point from, Point to) {
    const double span = squaredDistance(from, to);
    const double along = span > 0 ? std::clamp(dot(point - from, to - from) / span, 0., 1.) : 0;
    return squaredDistance(point, between(from, to, along));
}

/// Classic has a narrower world than the other modes, whose shape is that of a usual window.
inline constexpr double classicWidth = 800;
inline constexpr double journeyWidth = 960;
inline constexpr double worldHeight = 600;

constexpr Point insideWorld(Point point, double width) {
    return {std::clamp(point.x, 0., width), std::clamp(point.y, 0., worldHeight)};
}

} // namespace quartet::fish
