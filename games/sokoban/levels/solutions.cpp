#include "games/sokoban/levels/solutions.h"

#include "games/sokoban/rules/game.h"
#include "games/sokoban/rules/rules.h"

namespace quartet::sokoban {

std::optional<Bests> bestsIn(Store& store, const Category& category) {
    const QList<Score> scores = store.ownScores(rules(), category);
    if (scores.isEmpty()) {
        return std::nullopt;
    }
    // They come with the fewest moves first, which settles a tie in pushes.
    return Bests{scores.first(), std::ranges::min(scores, {}, [](const Score& score) {
                     return score.standing.effort;
                 })};
}

std::vector<Direction> pathOf(Store& store, qint64 scoreId) {
    const std::optional<Replay> record = store.replayOf(scoreId);
    if (!record) {
        return {};
    }
    Game game(Board::fromText(record->setup.layout));
    return replay(*record, game) ? game.path() : std::vector<Direction>();
}

Replay recordOf(const Setup& setup, const std::vector<Direction>& path) {
    Game game(Board::fromText(setup.layout));
    for (const Direction direction : path) {
        game.apply(inputFor(direction));
    }
    return {setup, game.shortestInputs().value_or(InputLog()), game.result(), game.checksum()};
}

} // namespace quartet::sokoban
