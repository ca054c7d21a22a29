#include "tests/support/random_play.h"

#include "games/duel/rules/rules.h"
#include "games/fish/rules/actions.h"
#include "games/sokoban/formats/level_file.h"
#include "games/sokoban/rules/game.h"
#include "games/sokoban/rules/rules.h"

namespace quartet::testing {
namespace {

/// Keeps to an action for a while, as a person would.
class RandomPlayer final : public Player {
public:
    RandomPlayer(std::string game, int seat, Random& random)
        : game_(std::move(game)), seat_(seat), random_(random), action_(choose()) {}

    std::optional<Action> act(const Simulation& simulation) override {
        if (const auto* match = dynamic_cast<const duel::Game*>(&simulation)) {
            return carefulMove(*match);
        }
        if (random_.chance(game_ == "fish" ? 0.03 : 0.6)) {
            action_ = choose();
        }
        return action_;
    }

private:
    Direction anyDirection() { return static_cast<Direction>(random_.below(4)); }

    Action choose() {
        if (game_ == "fish") {
            const double x = random_.between(0, fish::classicWidth);
            return fish::actionFor({.pointer = fish::Point{x, random_.between(200, 450)}});
        }
        if (game_ == "sokoban") {
            constexpr int choices = static_cast<int>(sokoban::Command::Restart) + 1;
            return sokoban::actionFor(static_cast<sokoban::Command>(random_.below(choices)));
        }
        return {letterOf(anyDirection())};
    }

    /// Random moves would end a duel at once, so each side avoids what it can see.
    Action carefulMove(const duel::Game& match) {
        const auto side = static_cast<duel::Side>(seat_);
        Direction direction = anyDirection();
        for (int tried = 0; tried < 3 && match.obstacle(side, direction); ++tried) {
            direction = clockwise(direction);
        }
        return duel::actionFor(direction);
    }

    std::string game_;
    int seat_;
    Random& random_;
    Action action_;
};

} // namespace

Setup sampleSetup(const GameRules& game, std::uint64_t seed) {
    if (game.id == "sokoban") {
        const sokoban::Level level = sokoban::bundledLevels().at(static_cast<int>(36 + seed % 12));
        return sokoban::setupFor(level.board, level.difficulty);
    }
    if (game.id == "duel") {
        return duel::matchSetup(duel::RuleSet::Classic, seed, {});
    }
    const Category feast{"snake", "wrap", Difficulty::Medium, "7x6", {{"feast", switchedOn}}};
    return {game.id == "snake" ? feast : game.defaultCategory(), game.version, seed};
}

Replay playRandomly(const GameRules& game, std::uint64_t seed, int steps) {
    Random random(seed);
    Session session(game, sampleSetup(game, seed));
    for (int seat = 0; seat < session.seats(); ++seat) {
        session.seat(seat, std::make_shared<RandomPlayer>(game.id, seat, random));
    }
    while (session.steps() < steps && session.step()) {
    }
    return session.replay();
}

} // namespace quartet::testing
