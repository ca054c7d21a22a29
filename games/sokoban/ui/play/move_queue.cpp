#include "games/sokoban/ui/play/move_queue.h"

#include <algorithm>
#include <utility>

namespace quartet::sokoban {
namespace {

using namespace std::chrono_literals;

/// A walk by the mouse takes about `walkLength`, with steps between these two lengths.
constexpr Duration walkLength = 700ms;
constexpr Duration quickestStep = 15ms;
constexpr Duration slowestStep = 70ms;
/// Of a longer one, only the end is shown.
constexpr int mostMovesShown = 90;

/// The same for a demonstration, all of which is shown.
constexpr Duration demonstrationLength = 20s;
constexpr Duration quickestDemonstration = 35ms;

} // namespace

int MoveQueue::add(const std::vector<Action>& actions) {
    pending_.insert(pending_.end(), actions.begin(), actions.end());
    step_ = keyStep;
    return size();
}

/// So that one Undo takes them all back.
void MoveQueue::addAsOne(const std::vector<Move>& moves) {
    for (std::size_t index = 0; index < moves.size(); ++index) {
        pending_.push_back(actionFor({moves[index].direction, moves[index].pushed, index > 0}));
    }
}

int MoveQueue::startWalk(const std::vector<Move>& moves) {
    addAsOne(moves);
    step_ = std::clamp<Duration>(walkLength / std::ssize(moves), quickestStep, slowestStep);
    return speed_ == Speed::Instant ? size() : std::max(1, size() - mostMovesShown);
}

void MoveQueue::startDemonstration(const std::vector<Move>& moves) {
    addAsOne(moves);
    isDemonstrating_ = true;
    step_ = std::clamp<Duration>(demonstrationLength / std::ssize(moves), quickestDemonstration,
                                 keyStep);
}

bool MoveQueue::stopDemonstration() {
    const bool wasDemonstrating = isDemonstrating_;
    if (wasDemonstrating) {
        clear();
    }
    return wasDemonstrating;
}

void MoveQueue::clear() {
    pending_.clear();
    isDemonstrating_ = false;
}

std::optional<Action> MoveQueue::act(const Simulation& /*game*/) {
    Action action = std::move(pending_.front());
    pending_.pop_front();
    isDemonstrating_ = isDemonstrating_ && !pending_.empty();
    return action;
}

Duration MoveQueue::step() const {
    switch (speed_) {
    case Speed::Slow:
        return step_ * 5 / 2;
    case Speed::Normal:
        return step_;
    default:
        return step_ * 2 / 5;
    }
}

bool MoveQueue::isHurrying() const {
    return !pending_.empty() && step() < slowestStep;
}

} // namespace quartet::sokoban
