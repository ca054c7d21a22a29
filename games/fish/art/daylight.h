#pragma once

#include "games/fish/rules/sea.h"

#include <QRgb>

namespace quartet::fish {

/// The colours of one time of day.
struct Daylight {
    /// From the surface down to the bed.
    std::array<QRgb, 5> water;
    QRgb light;
    /// Where the sun or the moon stands, from 0 on the left to 1 on the right.
    double sun;
    /// The two kinds of anemone, or the fronds and floats of kelp. Neither is near the orange or
    /// the blue of fruit.
    std::array<QRgb, 2> tips;
    /// How much the reef shines by itself, from 0 to 1.
    double glow;
    /// In the Kelp Deep, how many tides down it is.
    std::optional<int> depth{};
};

// clang-format off
inline constexpr std::array<Daylight, tidesToRaise> hoursOfTheDay{{
    {{0xFFBFA6, 0x8C93D6, 0x2F66AC, 0x193D7C, 0x131C50}, 0xFFE2BC, 0.16, {0xFF9FC4, 0xD9B3FF}, 0.1},
    {{0x8FE6D5, 0x2BA3AE, 0x126C91, 0x113F72, 0x121F4E}, 0xE6FFF0, 0.32, {0xF58FD6, 0xB79BFF}, 0},
    {{0x8FE0FF, 0x249DDA, 0x0F69B4, 0x0C408C, 0x0C2260}, 0xF2FDFF, 0.50, {0xFF8FB8, 0x86F2CE}, 0},
    {{0xD3E89C, 0x4BA98A, 0x15736E, 0x0F4858, 0x0D2540}, 0xFFF6B8, 0.68, {0xF7A8E0, 0xB4F5A0}, 0},
    {{0xFFB061, 0xCC5C78, 0x68377E, 0x30266A, 0x181444}, 0xFFD490, 0.80, {0xFF8FB8, 0xC79BFF}, 0.15},
    {{0xC06CB0, 0x5C409C, 0x2E2C78, 0x1A1C55, 0x0E0F33}, 0xF9B8E0, 0.94, {0xA9A4FF, 0xFF9BE0}, 0.4},
    {{0x3F66A8, 0x1B356F, 0x0F2050, 0x0A143A, 0x060A24}, 0xCFE2FF, 0.26, {0x8CF5DC, 0xB08CFF}, 0.7},
    {{0x124260, 0x0A2246, 0x081433, 0x0A0C2E, 0x05061C}, 0x9FF5E8, 0.64, {0x3DFFC8, 0xFF5FE0}, 1},
}};

inline constexpr std::array<Daylight, tidesToRaise> depthsOfTheKelp{{
    {{0xF4F7B0, 0x7FD69A, 0x27A08C, 0x11666A, 0x08303C}, 0xFFFBC8, 0.42, {0xC2D646, 0xF2F5A0}, 0, 0},
    {{0xA8F5E6, 0x3CC4C4, 0x12899E, 0x0C566F, 0x082A42}, 0xDFFFF8, 0.62, {0x86D660, 0xDDF5A0}, 0.05, 1},
    {{0xC4E2F5, 0x6AA6D0, 0x3A6FA6, 0x23447A, 0x131F48}, 0xF5ECFF, 0.34, {0x58D6A0, 0xFFD9F0}, 0.15, 2},
    {{0xF0C878, 0x9A8A5A, 0x35666A, 0x1A3E50, 0x0C1C30}, 0xFFE9A0, 0.70, {0xCDC450, 0xF5F0B0}, 0.25, 3},
    {{0x5A9CB8, 0x2A6488, 0x174266, 0x0F2A4A, 0x08132A}, 0xB8ECFF, 0.46, {0x3FC4A8, 0xB8FFF0}, 0.4, 4},
    {{0x8A72C4, 0x54449A, 0x382C78, 0x221C54, 0x0F0C2E}, 0xE2C8FF, 0.60, {0x7FA0F5, 0xD8E4FF}, 0.55, 5},
    {{0x16486A, 0x134062, 0x123858, 0x0E2846, 0x08122A}, 0x8CE8F0, 0.50, {0x38D6B0, 0x9FFFE8}, 0.72, 6},
    {{0x1A1252, 0x24186A, 0x1C2C7C, 0x161C58, 0x0A0828}, 0x7DF0FF, 0.50, {0x3DF0D8, 0xC78CFF}, 1, 7},
}};

inline constexpr Daylight classicLight
    {{0x1C8590, 0x0F5F76, 0x0C4064, 0x11254F, 0x130F36}, 0xB9FFF3, 0.58, {0xF0A0EC, 0xC9A0F5}, 0.2};
// clang-format on

/// The ending keeps the night, and the endless tides begin a new day.
constexpr std::size_t hourOf(const Stage& stage) {
    return static_cast<std::size_t>((stage.isEnding ? stage.tide - 1 : stage.tide) % tidesToRaise);
}

constexpr const Daylight& daylightOf(ReefKind reef, std::size_t hour) {
    return (reef == ReefKind::Coral ? hoursOfTheDay : depthsOfTheKelp).at(hour % tidesToRaise);
}

constexpr const Daylight& daylightOf(const Sight& sight) {
    return sight.stage ? daylightOf(sight.reef, hourOf(*sight.stage)) : classicLight;
}

} // namespace quartet::fish
