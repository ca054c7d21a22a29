#include "games/sokoban/rules/joiner.h"

#include "games/sokoban/rules/routes.h"

namespace quartet::sokoban {
namespace {

/// Each pull, taken back, is a push.
std::optional<Line> joined(Line forward, Line reverse) {
    reverse.seek(reverse.beforeLastPush() + 1);
    const auto walk = walkTo(forward, reverse.keeper());
    if (!walk || forward.boxes() != reverse.boxes()) {
        return std::nullopt;
    }
    for (const Direction step : *walk) {
        forward.walk({step});
    }
    for (int index = reverse.moves(); index > 0 && !forward.hasPlacedAll(); --index) {
        forward.walk({opposite(reverse.moveAt(index - 1).direction)});
    }
    return forward;
}

} // namespace

Joiner::Joiner(Line resting)
    : resting_(std::move(resting)),
      movesPassed_(resting_.historyLength() + resting_.board().size.area()) {
    for (; resting_.pushes() > 0; resting_.seek(resting_.beforeLastPush())) {
        passed_.emplace(resting_.fingerprint(), resting_.beforeLastPush() + 1);
    }
    if (resting_.course() == Course::Forward) {
        passed_.emplace(resting_.fingerprint(), 0);
    }
}

std::optional<Line> Joiner::join(const Line& playing) {
    if (playing.mayClimb()) {
        return std::nullopt;
    }
    const bool isForward = playing.course() == Course::Forward;
    // The earliest is taken, whatever order this library keeps the matches in.
    std::optional<std::pair<int, Line>> best;
    for (auto [match, end] = passed_.equal_range(playing.fingerprint()); match != end; ++match) {
        movesPassed_ +=
            playing.historyLength() + resting_.historyLength() + playing.board().size.area();
        resting_.seek(match->second);
        auto line = isForward ? joined(playing, resting_) : joined(resting_, playing);
        if (line && (!best || match->second < best->first)) {
            best = {match->second, std::move(*line)};
        }
    }
    return best ? std::optional(std::move(best->second)) : std::nullopt;
}

} // namespace quartet::sokoban
