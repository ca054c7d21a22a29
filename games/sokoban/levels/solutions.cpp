#include "games/sokoban/levels/solutions.h"

#include "common/core/session.h"
#include "games/sokoban/rules/game.h"
#include "games/sokoban/rules/rules.h"

namespace quartet::sokoban {

std::vector<Direction> pathOf(Store& store, qint64 scoreId) {
    const std::optional<Replay> replay = Results(store).replayOf(scoreId);
    if (!replay) {
        return {};
    }
    Session session(rules(), replay->setup);
    return session.restore(*replay) ? session.game<Game>().path() : std::vector<Direction>();
}

Replay replayOf(const Setup& setup, const std::vector<Direction>& path) {
    Track track;
    for (const Direction direction : path) {
        track.append(actionFor(commandFor(direction)));
    }
    Session session(rules(), setup);
    session.seat(0, std::make_shared<RecordedPlayer>(track));
    session.run();
    session.dropDetours();
    return session.replay();
}

} // namespace quartet::sokoban
