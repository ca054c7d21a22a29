#include "games/duel/arena/bot_match.h"

#include "common/core/random.h"
#include "games/duel/rules/rules.h"

namespace quartet::duel {

std::optional<PlayedMatch> playMatch(const Fixture& fixture, const std::stop_token& stop,
                                     const TurnObserver& observe) {
    const auto& [blue, red] = fixture.entrants;
    Replay record{matchSetup(fixture.rules, fixture.seed, {blue.participant, red.participant})};
    Game game = newGame(record.setup);
    record.setup.layout = layoutOf(game.map());

    Random seeds(fixture.seed);
    const BySide<std::unique_ptr<Seat>> seats{makeSeat(blue, Side::Blue, seeds.next()),
                                              makeSeat(red, Side::Red, seeds.next())};
    BySide<Answer> answers;
    while (!game.result().isOver()) {
        for (const Side side : bothSides) {
            answers[side] = seats[side]->answer(game, stop);
            if (stop.stop_requested()) {
                return std::nullopt;
            }
        }
        const BySide<Move> moves{answers.blue.move, answers.red.move};
        game.step(moves);
        record.inputs.append(inputFor(moves));
        if (observe) {
            observe(answers);
        }
    }
    record.standing = game.result();
    record.checksum = game.checksum();
    return PlayedMatch{std::move(game), std::move(record), std::move(answers)};
}

} // namespace quartet::duel
