#include "games/sokoban/ai/solver/strategy.h"

namespace quartet::sokoban::solver {
namespace {

using enum Motion;
using enum Supply;
using enum Priority;
using enum Novelty;

/// Stands for a seed of the strategy's own.
constexpr std::uint64_t shuffled = 1;
constexpr unsigned usualJitter = 14;
/// Enough to scramble the blockings as well as the distance.
constexpr unsigned wideJitter = 20;

constexpr std::array<Strategy, 12> strategies{{
    {Push, {}, {}, 4},
    {Pull, {}, {}, 3},
    {Push,
     {.supply = Endless, .seed = shuffled},
     {.priority = Packing,
      .novelty = PathIsFree,
      .greed = 1,
      .hasFineCells = true,
      .jitterBits = usualJitter}},
    {Push,
     {.supply = LargestBasin, .seed = shuffled},
     {.priority = Packing, .variesBoxes = false, .jitterBits = usualJitter}},
    {Pull,
     {.freedom = 90},
     {.novelty = PathIsFree, .hasFineCells = true, .jitterBits = wideJitter}},
    {Push,
     {.supply = SecondBasin, .freedom = 1},
     {.priority = Sum,
      .novelty = PathIsFree,
      .variesBoxes = false,
      .trustsBest = true,
      .untangles = true,
      .jitterBits = wideJitter}},
    {Push, {}, {.priority = Sum, .novelty = None, .greed = 1, .jitterBits = wideJitter}},
    {Push,
     {.supply = LargestBasin, .seed = shuffled},
     {.priority = Corrals, .novelty = PathIsFree, .hasFineCells = true, .jitterBits = wideJitter}},
    {Push,
     {.freedom = 90},
     {.priority = Packing, .novelty = PathIsFree, .trustsBest = true, .jitterBits = usualJitter}},
    {Pull,
     {.supply = LargestBasin, .freedom = 1},
     {.priority = Corrals,
      .novelty = PathIsFree,
      .hasFineCells = true,
      .trustsBest = true,
      .jitterBits = usualJitter}},
    {Push,
     {.supply = SecondBasin, .freedom = 1, .seed = shuffled},
     {.priority = Sum,
      .novelty = PathIsFree,
      .greed = 1,
      .untangles = true,
      .jitterBits = usualJitter}},
    {Push, {}, {.greed = 0, .hasFineCells = true, .jitterBits = wideJitter}},
}};

} // namespace

Strategy strategyAt(int index, int round) {
    const auto place = static_cast<std::size_t>(index);
    Strategy strategy = strategies.at(place % strategies.size());
    strategy.tactics.seed = 1 + place + (static_cast<std::uint64_t>(round) << 16U);
    const bool isRepeat = place >= strategies.size() || round > 0;
    if (isRepeat) {
        strategy.tactics.jitterBits = std::max(strategy.tactics.jitterBits, usualJitter);
        strategy.share = 1;
    }
    if (isRepeat || strategy.plan.seed == shuffled) {
        strategy.plan.seed = strategy.tactics.seed;
    }
    return strategy;
}

std::int64_t workBeforeSearch(const Maze& maze, std::int64_t searchCount) {
    // A second is about 150 million, so there are 8 searches after one, and 18 after ten.
    constexpr std::int64_t beforeSecondSearch = 250'000;
    // On a huge board, each needs time at least to take every box home once.
    const std::int64_t boxes = maze.goals().count();
    const std::int64_t onePass = 10 * boxes * boxes * maze.floor().count();
    return searchCount * std::max(beforeSecondSearch * searchCount * searchCount, onePass);
}

} // namespace quartet::sokoban::solver
