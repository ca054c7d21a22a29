#include "games/duel/ui/side_input.h"

namespace quartet::duel {
namespace {

constexpr std::size_t mostKeysAhead = 3;

} // namespace

bool SideInput::isReady() const {
    return isBot() ? answer_.has_value() : keying_ == Keying::Turning || !keys_.empty();
}

void SideInput::steer(Direction direction, const Game& game) {
    const bool replaces = keying_ == Keying::Replacing;
    const bool isNext = replaces || keys_.empty();
    if (isBot() ||
        (isNext ? game.reverses(side_, direction) : direction == opposite(keys_.back()))) {
        return;
    }
    const Direction before = isNext ? game.snake(side_).heading : keys_.back();
    if (replaces) {
        keys_.clear();
    }
    if (keys_.size() < mostKeysAhead && (keying_ != Keying::Turning || direction != before)) {
        keys_.push_back(direction);
    }
}

void SideInput::ask(const Game& game) {
    if (!bot_ || isThinking_ || answer_) {
        return;
    }
    if (!thinker_) {
        thinker_ = std::make_unique<Thinker>(*bot_, side_, seed_);
        // Queued, since the move may end the match and with it the thinker.
        connect(
            thinker_.get(), &Thinker::decided, this,
            [this](Move move) {
                isThinking_ = false;
                answer_ = move;
                emit decided();
            },
            Qt::QueuedConnection);
    }
    isThinking_ = true;
    thinker_->think(game);
}

Move SideInput::take(const Game& game) {
    if (const auto answer = std::exchange(answer_, std::nullopt)) {
        return *answer;
    }
    if (keys_.empty()) {
        return game.snake(side_).heading;
    }
    const Direction direction = keys_.front();
    keys_.pop_front();
    return direction;
}

void SideInput::forgetKeys() {
    keys_.clear();
}

void SideInput::dismiss() {
    thinker_.reset();
    isThinking_ = false;
}

} // namespace quartet::duel
