#include "games/duel/arena/background_bot.h"

namespace quartet::duel {

BackgroundBot::~BackgroundBot() {
    stop_.request_stop();
    task_.start([this](const std::stop_token& /*stop*/) { bot_.reset(); });
}

void BackgroundBot::prepare(const Simulation& game) {
    if (action_ || task_.isRunning()) {
        return;
    }
    task_.start(
        [this, position = static_cast<const Game&>(game)](const std::stop_token& /*stop*/) {
            if (!bot_) {
                bot_ = makeBotPlayer(entrant_, side_, seed_, stop_.get_token());
            }
            return bot_->act(position);
        },
        [this](const std::optional<Action>& action) {
            action_ = action;
            announceReady();
        });
}

} // namespace quartet::duel
