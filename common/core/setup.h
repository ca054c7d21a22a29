#pragma once

#include <array>
#include <cstdint>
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

/// Games of one category compete in one table of records.
struct Category {
    std::string game;
    std::string mode;
    Difficulty difficulty = Difficulty::Easy;
    /// Snake's size or a Sokoban level's key; empty where a game has just one board.
    std::string board{};

    /// What to call a board that the game does not know by its key. It is only a label.
    std::string title{};

    bool operator==(const Category& other) const {
        return game == other.game && mode == other.mode && difficulty == other.difficulty &&
               board == other.board;
    }
};

/// Someone who plays a match. Outside a database only the kind and the name mean anything: a
/// record never says how to start a program.
struct Participant {
    enum class Kind { Guest, Profile, BuiltInBot, OutsideBot };

    Kind kind = Kind::Guest;
    /// Empty for a guest; the level, such as "expert", for a built-in bot.
    std::string name{};
    /// The row in the table of players, or 0 for one who has none.
    std::int64_t id = 0;

    bool isPerson() const { return kind == Kind::Guest || kind == Kind::Profile; }
    bool operator==(const Participant&) const = default;
};

/// The name in files.
constexpr std::string_view kindId(Participant::Kind kind) {
    constexpr std::array<std::string_view, 4> ids{"guest", "profile", "built-in", "bot"};
    return ids.at(static_cast<std::size_t>(kind));
}

constexpr std::optional<Participant::Kind> kindFromId(std::string_view id) {
    using enum Participant::Kind;
    for (const Participant::Kind kind : {Guest, Profile, BuiltInBot, OutsideBot}) {
        if (kindId(kind) == id) {
            return kind;
        }
    }
    return std::nullopt;
}

/// All that decides how a game begins.
struct Setup {
    Category category;
    int rulesVersion = 1;
    std::uint64_t seed = 0;
    /// The starting position, for games that do not derive it from the seed.
    std::string layout{};
    /// Where the layout came from, so that the game can find the level after it.
    std::string source{};
    /// Who takes each seat, in a game for two.
    std::vector<Participant> participants{};

    bool operator==(const Setup&) const = default;
};

} // namespace quartet
