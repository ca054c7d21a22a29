#include "games/duel/arena/background_bot.h"

namespace quartet::duel {

BackgroundBot::~BackgroundBot() {
    stop_.request_stop();
    task_.start([this](const std::stop_token& /*stop*/) { bot_.reset(); });
}

/// An outside bot remembers the turns that it was sent, so it is started afresh.
void BackgroundBot::startOver() {
    std::exchange(stop_, {}).request_stop();
    task_.cancel();
    action_.reset();
}

void BackgroundBot::prepare(const Simulation& game) {
    if (action_ || task_.isRunning()) {
        return;
    }
    task_.start(
        [this, position = static_cast<const Game&>(game),
         stop = stop_.get_token()](const std::stop_token& /*stop*/) {
            if (!bot_ || bot_->isStopped()) {
                bot_.reset();
                bot_ = makeBotPlayer(entrant_, side_, seed_, stop);
            }
            return bot_->act(position);
        },
        [this](const std::optional<Action>& action) {
            action_ = action;
            announceReady();
        });
}

} // namespace quartet::duel
