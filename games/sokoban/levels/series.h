#pragma once

#include "common/core/daily.h"
#include "common/platform/task.h"
#include "games/sokoban/ai/generator/generator.h"

#include <QDate>

#include <list>
#include <set>

namespace quartet::sokoban {

/// The levels of Endless and Daily, generated ahead of time on threads of its own.
///
/// Their set-ups need no generator later: they carry the board and a shortest solution.
class Series {
public:
    Series();

    /// The seed of an Endless level that has not been played yet.
    std::uint64_t freshSeed() const { return freshSeed_; }

    /// Both start on a level, so that it is ready when it is asked for. They return how far it has
    /// got, in hundredths, or nothing once it is ready.
    std::optional<int> prepare(std::uint64_t seed, Difficulty difficulty);
    std::optional<int> prepare(QDate date);

    /// Both wait for whatever is left to do.
    Setup endless(std::uint64_t seed, Difficulty difficulty);
    Setup daily(QDate date);

    /// The same, on the caller's thread. Empty if it is stopped.
    static std::optional<Setup> makeDaily(Day day, const std::stop_token& stop);
    static Phrase titleOn(Day day);
    static Difficulty difficultyOn(QDate date);
    static std::optional<std::uint64_t> seedOf(const Category& endless);
    /// The Endless level that follows, without its board.
    static Category after(Category endless);
    static QDate dateOf(const Category& daily);
    /// Empty for a set-up without a solution, or with one that does not solve its board.
    static std::vector<Direction> solutionOf(const Setup& setup);

private:
    struct Generation {
        std::uint64_t seed = 0;
        Difficulty difficulty = Difficulty::Easy;
        std::atomic<int> percent = 0;
        Task task;
        QFuture<std::optional<GeneratedLevel>> level;
    };

    const Generation& generation(std::uint64_t seed, Difficulty difficulty);
    GeneratedLevel levelOf(std::uint64_t seed, Difficulty difficulty);

    std::uint64_t freshSeed_;
    std::set<std::uint64_t> playedSeeds_;
    /// The latest first.
    std::list<Generation> generations_;
};

} // namespace quartet::sokoban
