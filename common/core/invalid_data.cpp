#include "common/core/invalid_data.h"

namespace quartet {

InvalidData::InvalidData(std::vector<std::string> values, Phrase phrase)
    : std::runtime_error(fill(phrase.text, values)), phrase_(phrase), values_(std::move(values)) {}

std::string InvalidData::fill(std::string_view pattern, const std::vector<std::string>& values) {
    std::string text;
    while (!pattern.empty()) {
        const bool isBlank = pattern.size() > 1 && pattern[0] == '%' && pattern[1] >= '1' &&
                             static_cast<std::size_t>(pattern[1] - '1') < values.size();
        text += isBlank ? std::string_view(values[static_cast<std::size_t>(pattern[1] - '1')])
                        : pattern.substr(0, 1);
        pattern.remove_prefix(isBlank ? 2 : 1);
    }
    return text;
}

} // namespace quartet
