#pragma once

#include <cstdint>

namespace quartet {

/// A SplitMix64 generator with its own range mapping. The standard distributions differ between
/// libraries, and a seed has to mean the same game everywhere.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        state_ += 0x9E3779B97F4A7C15U;
        std::uint64_t bits = state_;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    }

    /// Uniform in [0, bound), for a positive bound.
    constexpr int below(int bound) {
        const auto range = static_cast<std::uint64_t>(bound);
        // Without the lowest 2^64 % range draws, every remainder is equally likely.
        const std::uint64_t surplus = (0 - range) % range;
        std::uint64_t draw = next();
        while (draw < surplus) {
            draw = next();
        }
        return static_cast<int>(draw % range);
    }

    /// Uniform in [low, high).
    constexpr double between(double low, double high) {
        return low + (high - low) * (static_cast<double>(next() >> 11U) * 0x1p-53);
    }

    constexpr bool chance(double probability) { return between(0, 1) < probability; }

    constexpr std::uint64_t state() const { return state_; }

private:
    std::uint64_t state_;
};

} // namespace quartet
