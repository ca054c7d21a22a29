#pragma once

#include <algorithm>
#include <ranges>
#include <string_view>
#include <vector>

namespace quartet::snake {

struct TextLine {
    std::string_view text;
    /// In its file, from 1.
    int number = 0;
};

constexpr std::string_view trimmed(std::string_view text) {
    constexpr std::string_view space = " \t\r";
    text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
    return text.substr(0, text.find_last_not_of(space) + 1);
}

/// Trimmed, and without those that are blank or a comment. They refer to `text`.
inline std::vector<TextLine> linesOf(std::string_view text) {
    std::vector<TextLine> lines;
    for (int number = 1; const auto part : std::views::split(text, '\n')) {
        const std::string_view line = trimmed({part.begin(), part.end()});
        if (!line.empty() && !line.starts_with(';')) {
            lines.push_back({line, number});
        }
        ++number;
    }
    return lines;
}

} // namespace quartet::snake
