#include "games/fish/rules/retry.h"

#include "common/core/session.h"
#include "games/fish/rules/actions.h"
#include "games/fish/rules/journey.h"
#include "games/fish/rules/rules.h"

namespace quartet::fish {

bool canRetry(const Replay& replay) {
    const std::string& mode = replay.setup.category.mode;
    return (mode == journeyMode || mode == togetherMode) &&
           replay.result().outcome == Outcome::Lost &&
           Stage::after(replay.result().effort).tide > 0;
}

Replay retried(const Replay& lost) {
    Session session(rules(), lost.setup);
    session.restore(lost);
    const int kept = session.game<Journey>().stepsBeforeStage();
    std::vector<Track> tracks;
    for (const Track& whole : lost.tracks) {
        Track& track = tracks.emplace_back();
        Track::Reader reader(whole);
        while (track.steps() < kept) {
            track.append(reader.next().value_or(actionFor({})));
        }
        track.append(actionFor({.retries = true}));
    }
    session.rewrite(tracks);
    return session.replay();
}

} // namespace quartet::fish
