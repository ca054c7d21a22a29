#pragma once

#include <algorithm>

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

/// From `point` to the nearest place on the straight path between `from` and `to`.
constexpr double squaredDistanceToPath(Point point, Point from, Point to) {
    const double length = squaredDistance(from, to);
    const double along = length > 0 ? std::clamp(dot(point - from, to - from) / length, 0., 1.) : 0;
    return squaredDistance(point, between(from, to, along));
}

inline constexpr double worldWidth = 800;
inline constexpr double worldHeight = 600;

constexpr Point insideWorld(Point point) {
    return {std::clamp(point.x, 0., worldWidth), std::clamp(point.y, 0., worldHeight)};
}

} // namespace quartet::fish
