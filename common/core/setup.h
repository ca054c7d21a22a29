#pragma once

#include "common/core/participant.h"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace quartet {

enum class Difficulty { Easy, Medium, Hard };

inline constexpr std::array allDifficulties{Difficulty::Easy, Difficulty::Medium, Difficulty::Hard};

/// Picks the entry for a difficulty from a table of three.
template <typename Value>
constexpr Value byDifficulty(Difficulty difficulty, const std::array<Value, 3>& table) {
    return table.at(static_cast<std::size_t>(difficulty));
}

/// The name in files and on the command line.
constexpr std::string_view difficultyId(Difficulty difficulty) {
    return byDifficulty<std::string_view>(difficulty, {"easy", "medium", "hard"});
}

constexpr std::optional<Difficulty> difficultyFromId(std::string_view id) {
    for (const Difficulty difficulty : allDifficulties) {
        if (difficultyId(difficulty) == id) {
            return difficulty;
        }
    }
    return std::nullopt;
}

/// The values of a mode's options, by their ids.
using Options = std::map<std::string, std::string, std::less<>>;

/// The value of an option that is a switch. One that is off is left out.
inline constexpr const char* switchedOn = "on";

/// Games of one category compete in one table of records.
struct Category {
    std::string game;
    std::string mode;
    Difficulty difficulty = Difficulty::Easy;
    /// Such as a size or a level's key; empty where a game has just one board.
    std::string board{};
    Options options{};

    /// What to call a board that the game does not know by its key. It is only a label.
    std::string title{};

    /// Empty for an option that is not set.
    std::string option(std::string_view id) const {
        const auto found = options.find(id);
        return found == options.end() ? std::string() : found->second;
    }

    bool operator==(const Category& other) const {
        return game == other.game && mode == other.mode && difficulty == other.difficulty &&
               board == other.board && options == other.options;
    }
};

/// All that decides how a game begins.
struct Setup {
    Category category;
    int rulesVersion = 1;
    std::uint64_t seed = 0;
    /// The starting position, for games that do not derive it from the seed.
    std::string layout{};
    /// Where the layout came from, so that the game can find the level after it.
    std::string source{};
    /// A way to win that came with the layout, in the game's own notation.
    std::string solution{};
    /// Who takes each seat. Without any, the mode has its fewest seats, and whoever is signed in
    /// takes the first.
    std::vector<Participant> participants{};

    /// A guest, if the seats are not named.
    Participant participant(int seat) const {
        return participants.empty() ? Participant{}
                                    : participants.at(static_cast<std::size_t>(seat));
    }

    bool operator==(const Setup&) const = default;
};

} // namespace quartet
