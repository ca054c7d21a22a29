#include "games/duel/arena/background_bot.h"

#include "games/duel/arena/prepare.h"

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
    stuckAt_.reset();
}

void BackgroundBot::tryAgain() {
    if (const std::optional<Game> position = std::exchange(stuckAt_, std::nullopt)) {
        prepare(*position);
    }
}

void BackgroundBot::prepare(const Simulation& game) {
    if (action_ || stuckAt_ || task_.isRunning()) {
        return;
    }
    const auto& position = static_cast<const Game&>(game);
    task_.start(
        [this, position, reportsProblems = problemListener_ != nullptr, stop = stop_.get_token()](
            const std::stop_token& /*stop*/) { return think(position, reportsProblems, stop); },
        [this, position](const Thought& thought) {
            if (thought.problem) {
                stuckAt_ = position;
                problemListener_(*thought.problem);
            } else {
                action_ = thought.action;
                answer_ = thought.answer;
                announceReady();
            }
        });
}

BackgroundBot::Thought BackgroundBot::think(const Game& game, bool reportsProblems,
                                            const std::stop_token& stop) {
    if (!bot_ || bot_->isStopped()) {
        bot_.reset();
        if (reportsProblems) {
            if (auto problem = shapeRefusal(entrant_, game.map().size)) {
                return {.problem = std::move(problem)};
            }
            if (auto problem = duel::prepare(entrant_, stop)) {
                return {.problem = std::move(problem)};
            }
        }
        bot_ = makeBotPlayer(entrant_, side_, seed_, stop);
    }
    return {.action = bot_->act(game), .answer = bot_->lastAnswer()};
}

} // namespace quartet::duel
