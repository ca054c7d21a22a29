#pragma once

#include "common/core/mode.h"
#include "common/core/simulation.h"

#include <memory>

namespace quartet {

/// The half of a game's description that needs no window.
struct GameRules {
    std::string id;
    /// The first one is the default.
    std::vector<Mode> modes;
    /// Throws InvalidData if the board or layout is impossible.
    std::unique_ptr<Simulation> (*create)(const Setup&) = nullptr;
    /// Raised when a change would make old replays play differently; older ones stay playable.
    int version = 1;
    /// The mode that the set-up dialog offers a newcomer, where that is not the default.
    std::string firstOffer{};
    /// The built-in bots of a rated game, with the fixed ratings that others are measured against.
    std::map<std::string, double> botRatings{};

    /// Null for an unknown id.
    const Mode* findMode(std::string_view mode) const;
    /// Throws InvalidData for an unknown mode.
    const Mode& modeOf(const Category& category) const;

    /// Those that have a tile in the set-up dialog.
    std::vector<Mode> offeredModes() const;
    /// What is played when nothing has been chosen.
    Category defaultCategory() const;
    /// Every mode with each combination of its switches, by its full name.
    std::vector<std::pair<std::string, Category>> variants() const;
    /// The category that a full name stands for, at its usual difficulty.
    std::optional<Category> categoryNamed(std::string_view fullName) const;
    /// The reverse. An unknown mode keeps its id.
    std::string fullModeName(const Category& category) const;

    /// Throws InvalidData unless these rules know the set-up's version, mode and options, and the
    /// mode has that many seats.
    void check(const Setup& setup) const;
};

/// Throws InvalidData, naming the games that there are, for an unknown id.
std::size_t indexOfGame(std::span<const GameRules> games, std::string_view id);

} // namespace quartet
