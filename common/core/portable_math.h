#pragma once

#include <cmath>
#include <numbers>

/// The last digits of std::sin and std::exp differ between libraries. These series use only
/// operations that IEEE 754 defines exactly, so rules that call them replay anywhere.
namespace quartet::portable {

/// Within 1e-9 of the true sine.
inline double sine(double radians) {
    constexpr double pi = std::numbers::pi;
    double x = radians - 2 * pi * std::floor(radians / (2 * pi) + 0.5);
    if (x > pi / 2) {
        x = pi - x;
    } else if (x < -pi / 2) {
        x = -pi - x;
    }
    double sum = 1;
    for (int power = 13; power > 1; power -= 2) {
        sum = 1 - sum * x * x / (power * (power - 1));
    }
    return x * sum;
}

/// The share of a gap that closes in `time`, which is at most one time constant.
constexpr double approach(double time, double timeConstant) {
    const double x = -time / timeConstant;
    double remaining = 1;
    for (int power = 16; power > 0; --power) {
        remaining = 1 + remaining * x / power;
    }
    return 1 - remaining;
}

} // namespace quartet::portable
