#pragma once

#include "games/sokoban/ai/generator/generator.h"

#include <QDate>

#include <future>
#include <list>
#include <set>
#include <thread>

namespace quartet::sokoban {

/// The levels of Endless and Daily, generated ahead of time on threads of its own.
///
/// Their set-ups need no generator later: the layout is the board, the source is a shortest
/// solution as LURD, and the title is the seed or the date.
class Series {
public:
    Series();

    /// The seed of an Endless level that has not been played yet.
    std::uint64_t freshSeed() const { return freshSeed_; }

    /// Both start on a level, so that it is ready when it is asked for.
    void prepare(std::uint64_t seed, Difficulty difficulty) { order(seed, difficulty); }
    void prepare(QDate date);

    /// Both wait for whatever is left to do.
    Setup endless(std::uint64_t seed, Difficulty difficulty);
    Setup daily(QDate date);

    static Difficulty difficultyOn(QDate date);
    static std::optional<std::uint64_t> seedOf(const Category& endless);
    /// The Endless level that follows, without its board.
    static Category after(Category endless);
    static QDate dateOf(const Category& daily);
    /// Empty for a set-up of another mode, or if its source does not solve its board.
    static std::vector<Direction> solutionOf(const Setup& setup);

private:
    struct Order {
        std::uint64_t seed = 0;
        Difficulty difficulty = Difficulty::Easy;
        std::shared_future<std::optional<GeneratedLevel>> level;
        std::jthread thread;
    };

    const Order& order(std::uint64_t seed, Difficulty difficulty);
    Setup setupOf(const char* mode, std::uint64_t seed, Difficulty difficulty, std::string title);

    std::uint64_t freshSeed_;
    std::set<std::uint64_t> playedSeeds_;
    /// The latest first.
    std::list<Order> orders_;
};

} // namespace quartet::sokoban
