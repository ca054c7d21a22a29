#include "games/sokoban/ai/solver/search_config.h"

namespace quartet::sokoban::solver {
namespace {

using enum Motion;
using enum Supply;
using enum Priority;
using enum Novelty;

/// Stands for a seed of the configuration's own.
constexpr std::uint64_t shuffled = 1;
constexpr unsigned usualJitter = 14;
/// Enough to scramble the blockings as well as the distance.
constexpr unsigned wideJitter = 20;

constexpr std::array<SearchConfig, 12> configs{{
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
      .countsBlockedBoxes = true,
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
      .countsBlockedBoxes = true,
      .jitterBits = usualJitter}},
    {Push, {}, {.greed = 0, .hasFineCells = true, .jitterBits = wideJitter}},
}};

} // namespace

SearchConfig configAt(int index, int round) {
    const auto place = static_cast<std::size_t>(index);
    SearchConfig config = configs.at(place % configs.size());
    config.tuning.seed = 1 + place + (static_cast<std::uint64_t>(round) << 16U);
    const bool isRepeat = place >= configs.size() || round > 0;
    if (isRepeat) {
        config.tuning.jitterBits = std::max(config.tuning.jitterBits, usualJitter);
        config.share = 1;
    }
    if (isRepeat || config.plan.seed == shuffled) {
        config.plan.seed = config.tuning.seed;
    }
    return config;
}

std::int64_t workBeforeSearch(const StaticBoard& board, std::int64_t searchCount) {
    // A second is about 150 million, so there are 8 searches after one, and 18 after ten.
    constexpr std::int64_t beforeSecondSearch = 250'000;
    // On a huge board, each needs time at least to take every box home once.
    const std::int64_t boxes = board.goals().count();
    const std::int64_t onePass = 10 * boxes * boxes * board.floor().count();
    return searchCount * std::max(beforeSecondSearch * searchCount * searchCount, onePass);
}

bool isTimeForRendezvous(const StaticBoard& board, std::int64_t work, std::int64_t positions) {
    // Most levels are solved in less time than its tables take to set up. A large open room takes
    // long too, but only because each of its few positions does.
    constexpr int positionsPerBox = 40;
    return work >= workBeforeSearch(board, 2) &&
           positions / positionsPerBox >= board.goals().count();
}

} // namespace quartet::sokoban::solver
