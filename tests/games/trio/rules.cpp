#include "tests/games/trio/rules.h"

#include "common/core/checksum.h"
#include "common/core/random.h"

#include <algorithm>

namespace quartet::trio {

Game::Game(std::uint64_t seed) {
    Random random(seed);
    for (int row = 1; Cell& roller : rollers_) {
        roller = {random.below(size.width), row};
        row += size.height / seats;
    }
}

void Game::apply(std::span<const Action> actions) {
    for (std::size_t seat = 0; seat < rollers_.size(); ++seat) {
        const std::optional<Direction> way = directionFromLetter(actions[seat]);
        if (!way) {
            rejectAction(actions[seat]);
        }
        Cell& roller = rollers_.at(seat);
        roller = size.wrapped(roller + *way);
        if (!owners_[roller]) {
            owners_[roller] = static_cast<int>(seat);
            ++scores_.at(seat);
        }
    }
    ++steps_;
}

Result Game::resultOf(int seat) const {
    const int score = scores_.at(static_cast<std::size_t>(seat));
    Outcome outcome = std::ranges::count(scores_, score) > 1 ? Outcome::Drawn : Outcome::Won;
    if (score < std::ranges::max(scores_)) {
        outcome = Outcome::Lost;
    }
    return {steps_ < lastStep ? Outcome::Unfinished : outcome, score, steps_};
}

std::uint64_t Game::checksum() const {
    Checksum sum;
    std::ranges::for_each(rollers_, [&](Cell roller) { sum.add(roller); });
    size.forEachCell([&](Cell tile) { sum.add(owners_[tile].value_or(-1)); });
    return sum.value();
}

GameRules rules() {
    constexpr Seats three{Game::seats, Game::seats};
    return {.id = "trio",
            .modes = {{.id = pointsMode, .seats = three},
                      {.id = cupMode, .seats = three, .ranking = Ranking::Winner, .isRated = true}},
            .create = [](const Setup& setup) -> std::unique_ptr<Simulation> {
                return std::make_unique<Game>(setup.seed);
            },
            .botRatings = {{"up", 1500}, {"down", 1500}}};
}

} // namespace quartet::trio
