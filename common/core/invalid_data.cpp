#include "common/core/invalid_data.h"

namespace quartet {
namespace {

/// Values come from the input, and may be as long as a whole file.
std::string shortened(std::string_view value) {
    constexpr std::size_t longest = 200;
    if (value.size() <= longest) {
        return std::string(value);
    }
    const auto continuesCharacter = [](char byte) {
        return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
    };
    std::size_t end = longest;
    while (end > 0 && continuesCharacter(value[end])) {
        --end;
    }
    return std::string(value.substr(0, end)) + "...";
}

} // namespace

InvalidData::InvalidData(std::vector<std::string> values, Phrase phrase)
    : std::runtime_error(fill(phrase.text, values)), phrase_(phrase), values_(std::move(values)) {}

std::string InvalidData::fill(std::string_view pattern, const std::vector<std::string>& values) {
    std::string text;
    while (!pattern.empty()) {
        const bool isBlank = pattern.size() > 1 && pattern[0] == '%' && pattern[1] >= '1' &&
                             static_cast<std::size_t>(pattern[1] - '1') < values.size();
        text += isBlank ? shortened(values[static_cast<std::size_t>(pattern[1] - '1')])
                        : std::string(1, pattern[0]);
        pattern.remove_prefix(isBlank ? 2 : 1);
    }
    return text;
}

} // namespace quartet
