#pragma once

#include <QStringView>

#include <algorithm>
#include <array>
#include <string_view>

namespace quartet::sokoban {

/// A set of ASCII characters, with look-up in constant time: every character of a file meets one.
class Symbols {
public:
    explicit constexpr Symbols(std::string_view members) {
        for (const char member : members) {
            isMember_.at(static_cast<unsigned char>(member)) = true;
        }
    }

    constexpr bool has(QChar character) const {
        return character.unicode() < isMember_.size() && isMember_[character.unicode()];
    }

    bool makeUp(QStringView text) const { return std::ranges::all_of(text, predicate()); }
    bool occurIn(QStringView text) const { return std::ranges::any_of(text, predicate()); }
    qsizetype countIn(QStringView text) const { return std::ranges::count_if(text, predicate()); }

    /// The text without members at either end.
    QStringView trimmedFrom(QStringView text) const {
        while (!text.isEmpty() && has(text.front())) {
            text = text.sliced(1);
        }
        while (!text.isEmpty() && has(text.back())) {
            text.chop(1);
        }
        return text;
    }

private:
    struct IsMember {
        const Symbols* symbols;
        bool operator()(QChar character) const { return symbols->has(character); }
    };

    IsMember predicate() const { return {this}; }

    std::array<bool, 128> isMember_{};
};

inline constexpr Symbols digits("0123456789");

} // namespace quartet::sokoban
