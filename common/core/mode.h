#pragma once

#include "common/core/result.h"
#include "common/core/setup.h"

#include <span>

namespace quartet {

struct Seats {
    int fewest = 1;
    int most = 1;
    /// They share one result, which enters the records once.
    bool areTeam = false;
};

enum class Ranking {
    /// A game that is given up still scores.
    MostPoints,
    /// Only a finished game scores.
    FewestMoves,
    /// The score is the way to a goal, which every win has reached. So effort decides between wins.
    FastestWin,
    /// All that counts is who won, so there are no best scores.
    Winner,
};

/// Of the unfinished games that share a slot, only the latest is kept.
enum class SaveSlot { PerMode, PerDifficulty, PerBoard };

enum class SeedSource {
    /// Each game has a new one.
    Random,
    /// The board is a level that exists already.
    None,
    /// A series of boards that never runs out, in which each has a number or a date.
    Number,
    Date,
};

/// A named value that a mode's categories may hold.
struct Option {
    enum class Kind {
        /// "on" or absent. While on, it is part of the mode's full name.
        Switch,
        Text,
    };

    std::string id;
    Kind kind = Kind::Switch;
};

/// One way to play a game: all that the launcher, the records and the saves must know of it.
struct Mode {
    std::string id;
    Seats seats{};
    Ranking ranking = Ranking::MostPoints;
    bool isRated = false;
    SaveSlot saveSlot = SaveSlot::PerMode;
    SeedSource seedSource = SeedSource::Random;
    /// A lost game starts again by itself, without showing a result.
    bool retriesAtOnce = false;
    /// A replay of it can be raced against, on the same seed.
    bool hasGhosts = false;
    /// It has a tile in the set-up dialog. Otherwise a page of its own leads to it.
    bool isOffered = true;
    bool hasDifficulty = true;
    Difficulty usualDifficulty = Difficulty::Medium;
    std::vector<Option> options{};

    /// Whether a board is the same each time it is chosen, and so opens where it was left.
    bool isPuzzle() const { return seedSource != SeedSource::Random; }
    bool hasLevels() const { return isPuzzle() || saveSlot == SaveSlot::PerBoard; }
    bool isSeries() const { return isPuzzle() && seedSource != SeedSource::None; }
    bool hasBestScores() const { return ranking != Ranking::Winner; }

    /// Whether a game that ended like this is worth storing.
    bool isWorthKeeping(std::span<const Result> results) const;
    bool isBetter(const Result& challenger, const Result& holder) const;

    /// The id and the switches that are on, joined by hyphens: the name on the command line.
    std::string fullName(const Options& chosen) const;
    /// Names the slot in which a game of this mode is saved.
    std::string slotOf(const Category& category) const;
};

} // namespace quartet
