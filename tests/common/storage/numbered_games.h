#pragma once

#include "games/sokoban/levels/solutions.h"
#include "games/sokoban/rules/game.h"
#include "games/sokoban/rules/rules.h"
#include "tests/support/stores.h"

namespace quartet::testing {

/// By turns a score, a match, a solved level and a longer game of Sokoban in progress. Each has its
/// number for a title.
class NumberedGames {
public:
    static bool isFinished(int number) { return number % 4 != 3; }

    void store(Store& store, int number) const {
        Replay replay = isFinished(number) ? finished_.at(static_cast<std::size_t>(number % 4))
                                           : walk(Direction::Left, 1 + number % 200);
        replay.setup.category.title = std::to_string(number);
        const GameRules game = rulesOf(replay.setup.category.game);
        isFinished(number) ? TestSaves(store, game).finish(replay)
                           : TestSaves(store, game).save(replay);
    }

private:
    /// Right solves the level at once. Left begins pacing to and fro, in a wider one.
    static Replay walk(Direction direction, int steps) {
        const auto board = sokoban::Board::fromText(
            direction == Direction::Right ? "#####\n#@$.#\n#####" : "######\n# @$.#\n######");
        std::vector<Direction> path;
        for (int step = 0; step < steps; ++step, direction = opposite(direction)) {
            path.push_back(direction);
        }
        return sokoban::replayOf(sokoban::setupFor(board, Difficulty::Easy), path);
    }

    std::array<Replay, 3> finished_{playRandomly("snake", 1, 100'000),
                                    duelBetween(builtIn("easy"), builtIn("hard"), Outcome::Won),
                                    walk(Direction::Right, 1)};
};

} // namespace quartet::testing
