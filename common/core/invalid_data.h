#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace quartet {

/// English with blanks, %1 to %9, from code that has no Qt. lupdate collects these like tr()'s.
struct Phrase {
    constexpr Phrase(const char* topic, const char* english) : context(topic), text(english) {}

    const char* context;
    const char* text;
};

/// Input that cannot be used: a set-up, a level, a replay. The message names the cause.
class InvalidData : public std::runtime_error {
public:
    /// For a message that is in the player's language already.
    using std::runtime_error::runtime_error;

    /// what() is English. The values, which fill the blanks, are texts or whole numbers.
    template <typename... Values>
    explicit InvalidData(Phrase phrase, const Values&... values)
        : InvalidData(std::vector<std::string>{textOf(values)...}, phrase) {}

    /// The message, with its phrase put through `translate`.
    template <typename Translate>
    std::string wordedBy(Translate translate) const {
        return phrase_.text == nullptr ? what() : fill(translate(phrase_), values_);
    }

private:
    InvalidData(std::vector<std::string> values, Phrase phrase);

    static std::string fill(std::string_view pattern, const std::vector<std::string>& values);

    template <typename Value>
    static std::string textOf(const Value& value) {
        if constexpr (std::is_integral_v<Value>) {
            return std::to_string(value);
        } else {
            return std::string(value);
        }
    }

    Phrase phrase_{nullptr, nullptr};
    std::vector<std::string> values_;
};

} // namespace quartet
