#include "games/sokoban/ai/hints/solution_cache.h"

#include "games/sokoban/rules/routes.h"

#include <algorithm>
#include <tuple>

namespace quartet::sokoban {

void SolutionCache::add(const Board& position, std::span<const Direction> moves) {
    Line line(position);
    Plan plan;
    std::vector<std::uint64_t> fingerprints;
    for (auto way = moves.begin(); way != moves.end() && !line.hasPlacedAll(); ++way) {
        const std::uint64_t before = line.fingerprint();
        if (const Event event = line.walk({*way});
            event.kind == Event::Kind::Moved && event.move.pushed) {
            plan.pushes.push_back({line.keeper(), *way, line.moves() - 1});
            fingerprints.push_back(before);
        }
    }
    if (!line.hasPlacedAll()) {
        return;
    }
    plan.moves = line.path();
    for (Spot spot{plans_.size()}; const std::uint64_t fingerprint : fingerprints) {
        spots_.emplace(fingerprint, spot);
        ++spot.push;
    }
    plans_.push_back(std::move(plan));
}

std::optional<std::vector<Direction>> SolutionCache::walkBehind(const Line& line, Spot spot) const {
    return walkTo(line, pushAt(spot).box - pushAt(spot).direction);
}

std::optional<SolutionCache::Spot> SolutionCache::find(const Line& line,
                                                       std::optional<std::size_t> favourite) const {
    std::vector<Spot> spots;
    for (auto [match, end] = spots_.equal_range(line.fingerprint()); match != end; ++match) {
        spots.push_back(match->second);
    }
    std::ranges::sort(spots, {}, [&](Spot spot) {
        return std::tuple(spot.plan != favourite,
                          std::ssize(plans_[spot.plan].moves) - pushAt(spot).move, spot.plan);
    });
    const auto reachable =
        std::ranges::find_if(spots, [&](Spot spot) { return walkBehind(line, spot).has_value(); });
    return reachable == spots.end() ? std::nullopt : std::optional(*reachable);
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
    Route route{pushAt(spot).box, walkBehind(line, spot).value_or(std::vector<Direction>())};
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

std::vector<Direction> SolutionCache::movesFrom(const Line& line, Spot spot) const {
    std::vector<Direction> moves = walkBehind(line, spot).value_or(std::vector<Direction>());
    const std::vector<Direction>& planned = plans_[spot.plan].moves;
    moves.insert(moves.end(), planned.begin() + pushAt(spot).move, planned.end());
    return moves;
}

} // namespace quartet::sokoban
