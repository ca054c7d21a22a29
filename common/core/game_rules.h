#pragma once

#include "common/core/setup.h"
#include "common/core/simulation.h"

#include <memory>
#include <string>
#include <vector>

namespace quartet {

enum class Genre {
    /// More points are better, a game that is given up still scores, and one game is kept saved.
    Arcade,
    /// Fewer moves are better, only solutions score, and every board keeps its own position.
    Puzzle,
    /// Two contenders meet, and the result is a match with ratings, not a score.
    Match,
};

/// The half of a game's description that needs no window.
struct GameRules {
    std::string id;
    /// The first one is the default.
    std::vector<std::string> modes;
    Genre genre = Genre::Arcade;
    /// Raised when a change would make old records play differently; older ones stay playable.
    int version = 1;
    /// Throws InvalidData if the board or layout is impossible.
    std::unique_ptr<Simulation> (*create)(const Setup&) = nullptr;
    /// For a puzzle whose boards never run out: names the series in which each board replaces the
    /// one before, among saved games and on the leaderboard. Empty for a board that stays.
    std::string (*seriesOf)(const Category&) = nullptr;

    bool hasMode(std::string_view mode) const;

    /// Throws InvalidData unless these rules know the set-up's mode and version.
    void check(const Setup& setup) const;

    /// Whether a game that ended like this is worth storing.
    bool isScore(const Result& standing) const;

    bool isBetter(const Result& challenger, const Result& holder) const;

    /// Unfinished games with the same slot replace each other.
    std::string saveSlot(const Category& category) const;
};

} // namespace quartet
