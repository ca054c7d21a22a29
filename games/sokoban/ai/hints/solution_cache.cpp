#include "games/sokoban/ai/hints/solution_cache.h"

#include "games/sokoban/ai/hints/continuation.h"
#include "games/sokoban/rules/routes.h"

#include <algorithm>
#include <tuple>

namespace quartet::sokoban {

void SolutionCache::add(Line line, std::span<const Move> moves, bool isShort) {
    // In reverse the boxes may be back while the keeper is still shut out of the start.
    const auto hasWon = [&line] {
        return line.hasPlacedAll() &&
               (line.course() == Course::Forward || line.keeper() == line.board().keeper);
    };
    Plan plan;
    std::vector<std::uint64_t> fingerprints;
    for (auto move = moves.begin(); move != moves.end() && !hasWon(); ++move) {
        const std::uint64_t before = line.fingerprint();
        const Event event = line.walk(*move);
        if (event.kind != Event::Kind::Moved) {
            return;
        }
        if (const Direction way = move->direction; event.move.pushed) {
            plan.pushes.push_back({line.boxMovedBy(event.move) - way, line.keeper() - way, way,
                                   static_cast<int>(plan.moves.size()), isShort});
            fingerprints.push_back(before);
        }
        plan.moves.push_back(event.move);
    }
    if (!hasWon()) {
        return;
    }
    for (Spot spot{plans_.size()}; const std::uint64_t fingerprint : fingerprints) {
        spots_.emplace(fingerprint, spot);
        ++spot.push;
    }
    plans_.push_back(std::move(plan));
}

void SolutionCache::add(const Line& start, const KnownSolution& solution) {
    add(start, movesAlong(start, solution.moves), solution.isShort);
}

std::vector<Direction> SolutionCache::walkToPush(const Line& line, Spot spot) const {
    return walkTo(line, pushAt(spot).keeper).value_or(std::vector<Direction>());
}

std::optional<SolutionCache::Spot> SolutionCache::find(const Line& line,
                                                       std::optional<std::size_t> favourite) const {
    std::optional<Spot> best;
    std::tuple<bool, std::ptrdiff_t, bool, std::size_t, std::size_t> bestRank;
    for (auto [match, end] = spots_.equal_range(line.fingerprint()); match != end; ++match) {
        const Spot spot = match->second;
        const auto walk = walkTo(line, pushAt(spot).keeper);
        if (!walk) {
            continue;
        }
        // The climb to the first pull is no part of the solution.
        const auto movesToGo = (line.mayClimb() ? 0 : std::ssize(*walk)) +
                               std::ssize(plans_[spot.plan].moves) - pushAt(spot).move;
        const std::tuple rank(spot.plan != favourite, movesToGo, !isShort(spot), spot.plan,
                              spot.push);
        if (!best || rank < bestRank) {
            best = spot;
            bestRank = rank;
        }
    }
    return best;
}

std::optional<int> SolutionCache::latestBefore(Line line) const {
    while (line.pushes() > 0) {
        line.seek(line.beforeLastPush());
        if (find(line)) {
            return line.moves();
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

Route SolutionCache::routeFrom(const Line& line, Spot spot) const {
    Route route{pushAt(spot).box, walkToPush(line, spot)};
    CellSet track(line.board().size);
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

std::vector<Move> SolutionCache::movesFrom(const Line& line, Spot spot) const {
    std::vector<Move> moves;
    for (const Direction step : walkToPush(line, spot)) {
        moves.push_back({step});
    }
    const std::vector<Move>& planned = plans_[spot.plan].moves;
    moves.insert(moves.end(), planned.begin() + pushAt(spot).move, planned.end());
    return moves;
}

} // namespace quartet::sokoban
