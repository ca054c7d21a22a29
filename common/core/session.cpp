#include "common/core/session.h"

#include <algorithm>
#include <utility>

namespace quartet {
namespace {

/// A single action can retrace a whole history, so steps alone do not bound a replay's work.
constexpr std::int64_t mostMovesPassed = 30'000'000;

} // namespace

Session::Session(GameRules rules, Setup setup)
    : rules_(std::move(rules)), setup_(std::move(setup)) {
    rules_.check(setup_);
    simulation_ = rules_.create(setup_);
    tracks_.resize(
        std::max(setup_.participants.size(), static_cast<std::size_t>(mode().seats.fewest)));
    players_.resize(tracks_.size());
}

int Session::people() const {
    int count = 0;
    for (int seat = 0; seat < seats(); ++seat) {
        count += setup_.participant(seat).isPerson() ? 1 : 0;
    }
    return count;
}

bool Session::isOver() const {
    return simulation_->result().isOver() || steps() == Track::maxSteps;
}

std::vector<Result> Session::results() const {
    std::vector<Result> all;
    all.reserve(tracks_.size());
    for (int seat = 0; seat < seats(); ++seat) {
        all.push_back(simulation_->resultOf(seat));
    }
    return all;
}

Replay Session::replay() const {
    return {setup_, tracks_, results(), simulation_->checksum()};
}

void Session::seat(int seat, std::shared_ptr<Player> player) {
    players_.at(static_cast<std::size_t>(seat)) = std::move(player);
}

void Session::dismissPlayers() {
    std::ranges::fill(players_, nullptr);
}

void Session::watch(const Replay& replay) {
    if (replay.tracks.size() != tracks_.size()) {
        throw InvalidData(Phrase("Rules", "the mode '%1' cannot be played by %2"), mode().id,
                          replay.tracks.size());
    }
    if (steps() > 0) {
        simulation_ = rules_.create(setup_);
        std::ranges::fill(tracks_, Track());
    }
    std::ranges::transform(replay.tracks, players_.begin(), [](const Track& track) {
        return std::make_shared<RecordedPlayer>(track);
    });
    isWatching_ = true;
}

void Session::prepare() {
    for (const auto& player : players_) {
        if (player && !isOver()) {
            player->prepare(*simulation_);
        }
    }
}

bool Session::isReady() const {
    return std::ranges::all_of(players_,
                               [](const auto& player) { return player && player->isReady(); });
}

bool Session::step() {
    prepare();
    if (isOver() || !isReady()) {
        return false;
    }
    actions_.clear();
    for (const auto& player : players_) {
        std::optional<Action> action = player->act(*simulation_);
        if (!action) {
            return false;
        }
        actions_.push_back(std::move(*action));
    }
    simulation_->apply(actions_);
    for (std::size_t seat = 0; seat < tracks_.size(); ++seat) {
        tracks_[seat].append(actions_[seat]);
    }
    return true;
}

void Session::run(const std::function<void()>& afterStep) {
    while (step()) {
        if (afterStep) {
            afterStep();
        }
    }
}

bool Session::restore(const Replay& replay, const std::function<void()>& afterStep) {
    auto seated = players_;
    watch(replay);
    run(afterStep);
    players_ = std::move(seated);
    isWatching_ = false;
    return tracks_ == replay.tracks && results() == replay.results &&
           simulation_->checksum() == replay.checksum;
}

void Session::rewrite(const std::vector<Track>& tracks) {
    restore({setup_, tracks});
    for (const auto& player : players_) {
        if (player) {
            player->startOver();
        }
    }
}

void Session::dropDetours() {
    if (auto shortest = simulation_->shortestTracks()) {
        tracks_ = std::move(*shortest);
    }
}

bool verify(const GameRules& rules, const Replay& replay) {
    Session session(rules, replay.setup);
    return session.restore(replay, [&] {
        if (session.simulation().movesPassed() > mostMovesPassed) {
            throw InvalidData(
                Phrase("Replay",
                       "with undo and redo, the game is longer than the limit of %1 moves"),
                mostMovesPassed);
        }
    });
}

} // namespace quartet
