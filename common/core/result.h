#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace quartet {

enum class Outcome { Unfinished, Won, Lost, Drawn };

/// The name in files and on the command line.
constexpr std::string_view outcomeId(Outcome outcome) {
    constexpr std::array<std::string_view, 4> ids{"unfinished", "won", "lost", "drawn"};
    return ids.at(static_cast<std::size_t>(outcome));
}

constexpr std::optional<Outcome> outcomeFromId(std::string_view id) {
    for (const Outcome outcome :
         {Outcome::Unfinished, Outcome::Won, Outcome::Lost, Outcome::Drawn}) {
        if (outcomeId(outcome) == id) {
            return outcome;
        }
    }
    return std::nullopt;
}

/// How one seat has done so far.
struct Result {
    /// Unfinished until the game is over for every seat.
    Outcome outcome = Outcome::Unfinished;
    int score = 0;
    /// What the score cost, such as time. Between equal scores, less effort ranks first.
    int effort = 0;
    /// The computer played for the player at some point, so the game sets no record.
    bool assisted = false;

    bool isOver() const { return outcome != Outcome::Unfinished; }
    bool operator==(const Result&) const = default;
};

} // namespace quartet
