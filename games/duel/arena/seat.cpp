#include "games/duel/arena/seat.h"

#include "games/duel/arena/outside_seat.h"

#include <QElapsedTimer>

namespace quartet::duel {
namespace {

class BuiltInSeat final : public Seat {
public:
    BuiltInSeat(BotLevel level, std::chrono::milliseconds moveLimit, Side side, std::uint64_t seed)
        : bot_(makeBot(level, seed)), moveLimit_(moveLimit), side_(side) {}

    Answer answer(const Game& game, const std::stop_token& stop) override {
        QElapsedTimer clock;
        clock.start();
        const Direction direction = bot_->choose(game, side_, {.time = moveLimit_, .stop = stop});
        return {direction, std::chrono::milliseconds(clock.elapsed())};
    }

private:
    std::unique_ptr<Bot> bot_;
    std::chrono::milliseconds moveLimit_;
    Side side_;
};

} // namespace

std::unique_ptr<Seat> makeSeat(const Entrant& entrant, Side side, std::uint64_t seed) {
    const std::optional<BotLevel> level = levelFromId(entrant.participant.name);
    if (level && !entrant.isOutside()) {
        return std::make_unique<BuiltInSeat>(*level, entrant.program.moveLimit, side, seed);
    }
    return std::make_unique<OutsideSeat>(entrant, side);
}

} // namespace quartet::duel
