#include "games/duel/ui/keyboard_player.h"

namespace quartet::duel {
namespace {

constexpr std::size_t mostKeysAhead = 3;

} // namespace

void KeyboardPlayer::steer(Direction direction, const Game& game) {
    const bool replaces = keying_ == Keying::Replacing;
    const bool isNext = replaces || keys_.empty();
    if (isNext ? game.reverses(side_, direction) : direction == opposite(keys_.back())) {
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

std::optional<Action> KeyboardPlayer::act(const Simulation& game) {
    if (keys_.empty()) {
        return actionFor(static_cast<const Game&>(game).snake(side_).heading);
    }
    const Direction direction = keys_.front();
    keys_.pop_front();
    return actionFor(direction);
}

} // namespace quartet::duel
