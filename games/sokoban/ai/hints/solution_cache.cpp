#include "games/sokoban/ai/hints/solution_cache.h"

#include "common/core/random.h"
#include "games/sokoban/rules/routes.h"

#include <algorithm>
#include <tuple>

namespace quartet::sokoban {
namespace {

std::uint64_t fingerprintOf(Cell box) {
    constexpr GridSize largest{Board::longestSide, Board::longestSide};
    return Random(largest.indexOf(box)).next();
}

std::uint64_t fingerprintOf(const Game& game) {
    std::uint64_t all = 0;
    game.board().size.forEachCell(
        [&](Cell cell) { all ^= game.boxes().contains(cell) ? fingerprintOf(cell) : 0; });
    return all;
}

/// What a push changes in a position's fingerprint, whether it is made or taken back.
std::uint64_t changeBy(Cell box, Direction push) {
    return fingerprintOf(box) ^ fingerprintOf(box + push);
}

} // namespace

void SolutionCache::add(const Board& position, std::span<const Direction> moves) {
    Game game(position);
    std::uint64_t fingerprint = fingerprintOf(game);
    Plan plan;
    for (const Direction direction : moves) {
        const Event event = game.perform(commandFor(direction));
        if (event.kind == Event::Kind::Moved && event.move.pushed) {
            plan.pushes.push_back({game.keeper(), direction, game.moves() - 1});
        }
    }
    if (!game.isSolved()) {
        return;
    }
    plan.moves = game.path();
    for (Spot spot{plans_.size()}; const Push& push : plan.pushes) {
        spots_.emplace(fingerprint, spot);
        fingerprint ^= changeBy(push.box, push.direction);
        ++spot.push;
    }
    plans_.push_back(std::move(plan));
}

std::optional<std::vector<Direction>> SolutionCache::walkBehind(const Game& game, Spot spot) const {
    return walkTo(game, pushAt(spot).box - pushAt(spot).direction);
}

std::optional<SolutionCache::Spot> SolutionCache::find(const Game& game,
                                                       std::optional<std::size_t> favourite) const {
    return find(game, fingerprintOf(game), favourite);
}

std::optional<SolutionCache::Spot> SolutionCache::find(const Game& game, std::uint64_t fingerprint,
                                                       std::optional<std::size_t> favourite) const {
    std::vector<Spot> spots;
    for (auto [match, end] = spots_.equal_range(fingerprint); match != end; ++match) {
        spots.push_back(match->second);
    }
    std::ranges::sort(spots, {}, [&](Spot spot) {
        return std::tuple(spot.plan != favourite,
                          std::ssize(plans_[spot.plan].moves) - pushAt(spot).move, spot.plan);
    });
    const auto reachable =
        std::ranges::find_if(spots, [&](Spot spot) { return walkBehind(game, spot).has_value(); });
    return reachable == spots.end() ? std::nullopt : std::optional(*reachable);
}

std::optional<int> SolutionCache::latestBefore(Game game) const {
    for (std::uint64_t fingerprint = fingerprintOf(game); game.pushes() > 0;) {
        game.perform(seekAction(game.beforeLastPush()));
        const Direction push = game.lastEvent().move.direction;
        fingerprint ^= changeBy(game.keeper() + push, push);
        if (find(game, fingerprint, std::nullopt)) {
            return game.moves();
        }
    }
    return std::nullopt;
}

std::size_t SolutionCache::endOfTurn(Spot spot) const {
    const std::vector<Push>& pushes = plans_[spot.plan].pushes;
    std::size_t end = spot.push + 1;
    while (end < pushes.size() &&
           pushes[end].box == pushes[end - 1].box + pushes[end - 1].direction) {
        ++end;
    }
    return end;
}

Route SolutionCache::routeFrom(const Game& game, Spot spot) const {
    Route route{pushAt(spot).box, walkBehind(game, spot).value_or(std::vector<Direction>())};
    CellSet track(game.board().size);
    for (const std::size_t end = endOfTurn(spot); spot.push < end; ++spot.push) {
        const Push& push = pushAt(spot);
        if (track.contains(push.box + push.direction)) {
            break;
        }
        track.insert(push.box);
        route.pushes.push_back(push.direction);
    }
    return route;
}

std::vector<Direction> SolutionCache::movesFrom(const Game& game, Spot spot) const {
    std::vector<Direction> moves = walkBehind(game, spot).value_or(std::vector<Direction>());
    const std::vector<Direction>& planned = plans_[spot.plan].moves;
    moves.insert(moves.end(), planned.begin() + pushAt(spot).move, planned.end());
    return moves;
}

} // namespace quartet::sokoban
