#include "games/duel/arena/recording_bot.h"

#include "games/duel/arena/match_store.h"

namespace quartet::duel {

RecordingBot::RecordingBot(std::shared_ptr<BackgroundBot> bot, Side side, std::uint64_t seed,
                           Transcript earlier)
    : side_(side), seed_(seed), transcript_(std::move(earlier)), bot_(std::move(bot)) {
    transcript_.setProtocol(side, bot_->protocol());
    bot_->setListener([this] { announceReady(); });
}

std::optional<Action> RecordingBot::act(const Simulation& game) {
    std::optional<Action> action = bot_->act(game);
    if (action) {
        transcript_.record(side_, static_cast<const Game&>(game).turns() + 1, bot_->lastAnswer());
    }
    return action;
}

Attachment RecordingBot::notesForResult() const {
    return [transcript = transcript_](Database& database, qint64 result) {
        insertTranscript(database, result, transcript);
    };
}

Attachment RecordingBot::notesForSave() const {
    return [transcript = transcript_, side = side_, seed = seed_](Database& database, qint64 save) {
        saveTranscript(database, save, side, seed, transcript);
    };
}

} // namespace quartet::duel
