#pragma once

#include "common/core/daily.h"

namespace quartet {

/// Names one game of the day in six characters, as in "52M-7KD".
struct DailyCode {
    static constexpr int mostGames = 8;

    /// Its place in the suite, from 0.
    int game = 0;
    Day day = firstDay;

    std::string text() const;

    /// Forgives case, spaces and hyphens, O for 0, and I or L for 1. Throws InvalidData for any
    /// other mistake in one character, and for any two that have changed places.
    static DailyCode fromText(std::string_view text);

    bool operator==(const DailyCode&) const = default;
};

} // namespace quartet
