#include "games/duel/arena/bot_player.h"

#include "games/duel/ai/opponents.h"
#include "games/duel/arena/botzone_player.h"
#include "games/duel/arena/king_of_bots_player.h"

#include <QElapsedTimer>

namespace quartet::duel {
namespace {

class BuiltInPlayer final : public BotPlayer {
public:
    BuiltInPlayer(std::unique_ptr<Bot> bot, std::chrono::milliseconds moveLimit, Side side,
                  std::stop_token stop)
        : BotPlayer(std::move(stop)), bot_(std::move(bot)), moveLimit_(moveLimit), side_(side) {}

private:
    Answer answer(const Game& game, const std::stop_token& stop) override {
        QElapsedTimer clock;
        clock.start();
        const Direction direction = bot_->choose(game, side_, {.time = moveLimit_, .stop = stop});
        return {direction, std::chrono::milliseconds(clock.elapsed())};
    }

    std::unique_ptr<Bot> bot_;
    std::chrono::milliseconds moveLimit_;
    Side side_;
};

} // namespace

std::optional<Action> BotPlayer::act(const Simulation& game) {
    lastAnswer_ = answer(static_cast<const Game&>(game), stop_);
    return stop_.stop_requested() ? std::nullopt : std::optional(actionFor(lastAnswer_.move));
}

std::shared_ptr<BotPlayer> makeBotPlayer(const Entrant& entrant, Side side, std::uint64_t seed,
                                         std::stop_token stop) {
    if (auto bot = entrant.isOutside() ? nullptr : makeBuiltInBot(entrant.participant.name, seed)) {
        return std::make_shared<BuiltInPlayer>(std::move(bot), entrant.program.moveLimit, side,
                                               std::move(stop));
    }
    if (entrant.program.protocol == Protocol::KingOfBots) {
        return std::make_shared<KingOfBotsPlayer>(entrant, side, std::move(stop));
    }
    return std::make_shared<BotzonePlayer>(entrant, side, std::move(stop));
}

} // namespace quartet::duel
