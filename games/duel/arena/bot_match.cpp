#include "games/duel/arena/bot_match.h"

#include "common/core/random.h"
#include "common/core/session.h"
#include "games/duel/rules/rules.h"

namespace quartet::duel {

std::optional<PlayedMatch> playMatch(const Fixture& fixture, const std::stop_token& stop,
                                     const TurnObserver& observe) {
    const auto& [blue, red] = fixture.entrants;
    Setup setup = matchSetup(fixture.rules, fixture.seed, {blue.participant, red.participant});
    setup.layout = layoutOf(mapFor(fixture.maps, fixture.rules, fixture.seed));
    Session session(rules(), std::move(setup));
    Random seeds(fixture.seed);
    BySide<std::shared_ptr<BotPlayer>> bots;
    Transcript transcript;
    for (const Side side : bothSides) {
        transcript.setProtocol(side, fixture.entrants[side].program.protocol);
        bots[side] = makeBotPlayer(fixture.entrants[side], side, seeds.next(), stop);
        session.seat(seatOf(side), bots[side]);
    }
    session.run([&] {
        for (const Side side : bothSides) {
            transcript.record(side, session.steps(), bots[side]->lastAnswer());
        }
        if (observe) {
            observe({bots.blue->lastAnswer(), bots.red->lastAnswer()});
        }
    });
    if (!session.isOver()) {
        return std::nullopt;
    }
    return PlayedMatch{session.game<Game>(), session.replay(), std::move(transcript)};
}

} // namespace quartet::duel
