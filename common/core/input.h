#pragma once

#include "common/core/invalid_data.h"

#include <array>
#include <cstdint>
#include <string>

namespace quartet {

/// What the player asks of one step, as small numbers whose meaning each game defines.
struct Input {
    std::array<std::int16_t, 4> channels{};

    bool operator==(const Input&) const = default;
};

template <typename Enum>
constexpr Input inputFromEnum(Enum value) {
    return {{static_cast<std::int16_t>(value)}};
}

/// Throws InvalidData unless the input holds a value from the first enumerator to `last`.
template <typename Enum>
Enum enumFromInput(const Input& input, Enum last) {
    const int value = input.channels[0];
    if (value < 0 || value > static_cast<int>(last)) {
        throw InvalidData(Phrase("Rules", "the input %1 is no move in this game"), value);
    }
    return static_cast<Enum>(value);
}

} // namespace quartet
