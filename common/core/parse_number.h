#pragma once

#include <charconv>
#include <concepts>
#include <memory>
#include <optional>
#include <string_view>

namespace quartet {

/// The number that all of `text` spells, if it fits the type.
template <std::integral Number>
std::optional<Number> parseNumber(std::string_view text, int base = 10) {
    Number number{};
    const char* const end = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number, base);
    if (error != std::errc{} || stop != end) {
        return std::nullopt;
    }
    return number;
}

} // namespace quartet
