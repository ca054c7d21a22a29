#include "tests/support/random_play.h"

#include "games/catalogue.h"
#include "games/duel/rules/rules.h"
#include "games/fish/rules/classic_game.h"
#include "games/sokoban/formats/level_file.h"
#include "games/sokoban/rules/game.h"
#include "games/sokoban/rules/rules.h"

namespace quartet::testing {
namespace {

Input randomInput(std::string_view game, Random& random) {
    if (game == "fish") {
        const double x = random.between(0, fish::classicWidth);
        return fish::inputFor({x, random.between(200, 450)});
    }
    const int choices = game == "sokoban" ? static_cast<int>(sokoban::Command::Restart) + 1 : 4;
    return inputFromEnum(random.below(choices));
}

/// Random moves would end a duel at once, so each side avoids what it can see.
Input carefulMoves(const duel::Game& game, Random& random) {
    const auto choose = [&](duel::Side side) {
        auto direction = static_cast<Direction>(random.below(4));
        for (int tried = 0; tried < 3 && game.obstacle(side, direction); ++tried) {
            direction = clockwise(direction);
        }
        return direction;
    };
    const Direction blue = choose(duel::Side::Blue);
    return duel::inputFor({blue, choose(duel::Side::Red)});
}

} // namespace

Setup sampleSetup(std::string_view game, std::uint64_t seed) {
    if (game == "sokoban") {
        const sokoban::Level level = sokoban::bundledLevels().at(static_cast<int>(36 + seed % 12));
        return sokoban::setupFor(level.board, level.difficulty);
    }
    if (game == "duel") {
        return duel::matchSetup(duel::RuleSet::Classic, seed, {});
    }
    const GameRules rules = rulesOf(game);
    return {{rules.id, game == "snake" ? rules.modes.back() : rules.modes.front(),
             Difficulty::Medium, game == "snake" ? "7x6" : ""},
            rules.version,
            seed};
}

Replay playRandomly(std::string_view game, std::uint64_t seed, int steps) {
    Replay record{sampleSetup(game, seed)};
    const auto simulation = rulesOf(game).create(record.setup);
    Random random(seed);
    Input input;
    for (int step = 0; step < steps && !simulation->result().isOver(); ++step) {
        if (const auto* match = dynamic_cast<const duel::Game*>(simulation.get())) {
            input = carefulMoves(*match, random);
        } else if (random.chance(game == "fish" ? 0.03 : 0.6)) {
            input = randomInput(game, random);
        }
        simulation->apply(input);
        record.inputs.append(input);
    }
    record.standing = simulation->result();
    record.checksum = simulation->checksum();
    return record;
}

void addRowForEachGame() {
    QTest::addColumn<std::string>("game");
    for (const GameRules& rules : allRules()) {
        QTest::newRow(rules.id.c_str()) << rules.id;
    }
}

} // namespace quartet::testing
