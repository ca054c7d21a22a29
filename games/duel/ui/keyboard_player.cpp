#include "games/duel/ui/keyboard_player.h"

#include <algorithm>
#include <utility>

namespace quartet::duel {
namespace {

constexpr std::size_t mostKeysAhead = 3;

} // namespace

bool KeyboardPlayer::refuses(Direction direction, const Game& game) const {
    const auto isSafe = [&](Direction way) { return !game.obstacle(side_, way); };
    const bool guards = isGuarded_ && keying_ != Keying::Turning;
    return game.reverses(side_, direction) ||
           (guards && !isSafe(direction) && std::ranges::any_of(allDirections, isSafe));
}

void KeyboardPlayer::steer(Direction direction, const Game& game) {
    const bool replaces = keying_ == Keying::Replacing;
    // The move before this one, if that has yet to be played.
    std::optional<Direction> before;
    if (!replaces && !keys_.empty()) {
        before = keys_.back();
    } else if (sent_ && sent_->second == game.turns()) {
        before = sent_->first;
    }
    if (before ? direction == opposite(*before) : refuses(direction, game)) {
        return;
    }
    if (replaces) {
        keys_.clear();
    }
    const bool goesStraight = direction == before.value_or(game.snake(side_).heading);
    if (keys_.size() < mostKeysAhead && (keying_ != Keying::Turning || !goesStraight)) {
        keys_.push_back(direction);
    }
}

/// A key that was typed ahead is judged only now, and takes those after it along.
void KeyboardPlayer::prepare(const Simulation& game) {
    const auto& match = static_cast<const Game&>(game);
    const bool isPending = sent_ && sent_->second == match.turns();
    if (!isPending && !keys_.empty() && refuses(keys_.front(), match)) {
        keys_.clear();
    }
}

std::optional<Action> KeyboardPlayer::act(const Simulation& game) {
    const auto& match = static_cast<const Game&>(game);
    Direction direction = match.snake(side_).heading;
    if (!keys_.empty()) {
        direction = keys_.front();
        keys_.pop_front();
    }
    sent_ = {direction, match.turns()};
    return actionFor(direction, std::exchange(isHelped_, false));
}

} // namespace quartet::duel
