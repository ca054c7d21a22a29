#include "tests/support/random_play.h"

#include "games/catalogue.h"
#include "games/fish/rules/game.h"
#include "games/sokoban/formats/level_file.h"
#include "games/sokoban/rules/game.h"
#include "games/sokoban/rules/rules.h"

namespace quartet::testing {
namespace {

Input randomInput(std::string_view game, Random& random) {
    if (game == "fish") {
        const double x = random.between(0, fish::worldWidth);
        return fish::inputFor({x, random.between(200, 450)});
    }
    const int choices = game == "sokoban" ? static_cast<int>(sokoban::Command::Restart) + 1 : 4;
    return inputFromEnum(random.below(choices));
}

} // namespace

Setup sampleSetup(std::string_view game, std::uint64_t seed) {
    if (game == "sokoban") {
        const sokoban::Level level = sokoban::bundledLevels().at(static_cast<int>(6 + seed % 12));
        return sokoban::setupFor(level.board, level.difficulty);
    }
    const GameRules rules = rulesOf(game);
    return {{rules.id, rules.modes.back(), Difficulty::Medium, game == "snake" ? "7x6" : ""},
            rules.version,
            seed};
}

Record playRandomly(std::string_view game, std::uint64_t seed, int steps) {
    Record record{sampleSetup(game, seed)};
    const auto simulation = rulesOf(game).create(record.setup);
    Random random(seed);
    Input input;
    for (int step = 0; step < steps && !simulation->standing().isOver(); ++step) {
        if (random.chance(game == "fish" ? 0.03 : 0.6)) {
            input = randomInput(game, random);
        }
        simulation->apply(input);
        record.inputs.append(input);
    }
    record.standing = simulation->standing();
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
