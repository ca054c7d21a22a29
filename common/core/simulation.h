#pragma once

#include "common/core/input_log.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace quartet {

/// In a game for two, as the first player sees it.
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

struct Result {
    Outcome outcome = Outcome::Unfinished;
    int score = 0;
    /// Steps or pushes. Between equal scores, less effort ranks first.
    int effort = 0;
    /// The computer played for the player at some point, so the game sets no record.
    bool assisted = false;

    bool isOver() const { return outcome != Outcome::Unfinished; }
    bool operator==(const Result&) const = default;
};

/// Any game's rules, as far as recording, replaying and scoring need to know them.
class Simulation {
public:
    virtual ~Simulation() = default;

    /// Throws InvalidData for an input that the game does not have.
    virtual void apply(const Input& input) = 0;
    virtual Result result() const = 0;
    /// Sums up the state, to prove that a replay arrived where the game did.
    virtual std::uint64_t checksum() const = 0;
    /// For games with undo: inputs that lead to the same state without the detours.
    virtual std::optional<InputLog> shortestInputs() const { return std::nullopt; }
};

} // namespace quartet
