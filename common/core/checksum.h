#pragma once

#include "common/core/grid.h"

#include <bit>
#include <cstdint>
#include <string_view>

namespace quartet {

/// FNV-1a over values taken byte by byte, so the sum is the same on every machine.
class Checksum {
public:
    constexpr Checksum& add(std::uint64_t bits) {
        for (unsigned shift = 0; shift < 64; shift += 8) {
            addByte(static_cast<unsigned char>(bits >> shift));
        }
        return *this;
    }

    constexpr Checksum& add(int number) { return add(static_cast<std::uint64_t>(number)); }
    constexpr Checksum& add(double number) { return add(std::bit_cast<std::uint64_t>(number)); }
    constexpr Checksum& add(Cell cell) { return add(cell.x).add(cell.y); }

    constexpr Checksum& add(std::string_view text) {
        for (const char character : text) {
            addByte(static_cast<unsigned char>(character));
        }
        return *this;
    }

    constexpr std::uint64_t value() const { return sum_; }

private:
    constexpr void addByte(unsigned char byte) { sum_ = (sum_ ^ byte) * 0x100000001B3U; }

    std::uint64_t sum_ = 0xCBF29CE484222325U;
};

} // namespace quartet
