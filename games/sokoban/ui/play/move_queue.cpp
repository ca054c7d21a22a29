#include "games/sokoban/ui/play/move_queue.h"

#include <algorithm>
#include <utility>

namespace quartet::sokoban {
namespace {

using namespace std::chrono_literals;

/// An action by the mouse takes about `actionLength`, with steps between these two lengths.
constexpr Duration actionLength = 700ms;
constexpr Duration quickestStep = 15ms;
constexpr Duration slowestStep = 70ms;
/// Of a longer one, only the end is shown.
constexpr std::size_t mostMovesShown = 90;

/// The same for a demonstration, all of which is shown.
constexpr Duration demonstrationLength = 20s;
constexpr Duration quickestDemonstration = 35ms;

} // namespace

QList<Input> MoveQueue::startAction(const std::vector<Direction>& moves) {
    QList<Input> atOnce;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const Input input = inputFor(moves[index], index > 0);
        if (index == 0 || index + mostMovesShown < moves.size()) {
            atOnce << input;
        } else {
            pending_.push_back(input);
        }
    }
    step_ = std::clamp<Duration>(actionLength / std::ssize(moves), quickestStep, slowestStep);
    return atOnce;
}

void MoveQueue::startDemonstration(const std::vector<Direction>& moves) {
    for (std::size_t index = 0; index < moves.size(); ++index) {
        pending_.push_back(inputFor(moves[index], index > 0));
    }
    isDemonstrating_ = true;
    step_ = std::clamp<Duration>(demonstrationLength / std::ssize(moves), quickestDemonstration,
                                 keyStep);
}

bool MoveQueue::stopDemonstration() {
    if (isDemonstrating_) {
        pending_.clear();
    }
    return std::exchange(isDemonstrating_, false);
}

int MoveQueue::movesToDemonstrate() const {
    return isDemonstrating_ ? static_cast<int>(pending_.size()) : 0;
}

std::optional<Input> MoveQueue::take() {
    if (pending_.empty()) {
        return std::nullopt;
    }
    const Input input = pending_.front();
    pending_.pop_front();
    return input;
}

QList<Input> MoveQueue::takeAll() {
    const std::deque<Input> rest = std::exchange(pending_, {});
    return {rest.begin(), rest.end()};
}

void MoveQueue::follow(const Event& event) {
    // A restart does not come through the view, and leaves no place for the rest of an action.
    if (event.kind == Event::Kind::Restarted) {
        pending_.clear();
    }
    if (pending_.empty()) {
        isDemonstrating_ = false;
    }
}

bool MoveQueue::isHurrying() const {
    return !pending_.empty() && step_ < slowestStep;
}

} // namespace quartet::sokoban
