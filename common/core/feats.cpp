#include "common/core/feats.h"

#include "common/core/daily.h"

namespace quartet {

Rerun::Rerun(const GameRules& rules, const Replay& replay, int seat, std::stop_token stop)
    : replay_(replay), seat_(seat), stop_(std::move(stop)), session_(rules, replay.setup) {
    session_.watch(replay);
}

bool Rerun::step() {
    return !stop_.stop_requested() && !result().assisted && session_.step() && !result().assisted;
}

Outcome Rerun::playOut() {
    while (step()) {
    }
    return result().assisted ? Outcome::Unfinished : result().outcome;
}

bool Rerun::isAsRecorded() const {
    if (result().assisted) {
        return replay_.results.at(static_cast<std::size_t>(seat_)).assisted;
    }
    return session_.results() == replay_.results &&
           session_.simulation().checksum() == replay_.checksum;
}

void Rerun::note(const std::string& feat, int value) {
    if (value > 0) {
        int& best = feats_[feat];
        best = std::max(best, value);
    }
}

Feats FeatFinder::featsIn(const Replay& replay, int seat, const std::stop_token& stop) const {
    if (seat < 0 || seat >= std::ssize(replay.results)) {
        return {};
    }
    try {
        Rerun rerun(rules, replay, seat, stop);
        if (!replay.setup.participant(seat).isPerson()) {
            return {};
        }
        find(rerun);
        if (const auto day = dayOf(replay.setup.category); rerun.playOut() == Outcome::Won && day) {
            rerun.note(daysWon + dayId(*day));
        }
        return rerun.isAsRecorded() ? rerun.feats() : Feats();
    } catch (const InvalidData&) {
        return {};
    }
}

} // namespace quartet
