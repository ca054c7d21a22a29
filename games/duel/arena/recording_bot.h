#pragma once

#include "common/storage/attachment.h"
#include "games/duel/arena/background_bot.h"
#include "games/duel/arena/transcript.h"

namespace quartet::duel {

/// Sits in for a bot that thinks in the background, and keeps the transcript of its side.
class RecordingBot final : public Player, public NoteTaker {
public:
    /// `seed` is the game's. `earlier` is what was saved under it of the turns so far.
    RecordingBot(std::shared_ptr<BackgroundBot> bot, Side side, std::uint64_t seed,
                 Transcript earlier = {});

    const Transcript& transcript() const { return transcript_; }

    void prepare(const Simulation& game) override { bot_->prepare(game); }
    void startOver() override { bot_->startOver(); }
    bool isReady() const override { return bot_->isReady(); }
    std::optional<Action> act(const Simulation& game) override;

    Attachment notesForResult() const override;
    Attachment notesForSave() const override;

private:
    Side side_;
    std::uint64_t seed_;
    Transcript transcript_;
    std::shared_ptr<BackgroundBot> bot_;
};

} // namespace quartet::duel
