#include "games/duel/bots/bot.h"

#include "common/core/random.h"

#include <algorithm>

namespace quartet::duel {
namespace {

/// The most turns, up to `limit`, that the snake could last if its rival stood still.
int turnsLeft(const Game& game, Side side, std::vector<Cell>& path, int limit) {
    int most = 0;
    for (const Direction direction : allDirections) {
        const Cell next = path.back() + direction;
        const auto holds = [&](const auto& cells) {
            return std::ranges::find(cells, next) != cells.end();
        };
        if (most < limit && game.map().isOpen(next) && !holds(path) &&
            !holds(game.snake(side).body) && !holds(game.snake(other(side)).body)) {
            path.push_back(next);
            most = std::max(most, 1 + turnsLeft(game, side, path, limit - 1));
            path.pop_back();
        }
    }
    return most;
}

class WanderingBot final : public Bot {
public:
    WanderingBot(int foresight, std::uint64_t seed) : foresight_(foresight), random_(seed) {}

    Direction choose(const Game& game, Side side, const Budget& /*budget*/) override {
        Direction best = game.snake(side).heading;
        double bestMerit = -1;
        for (const Direction direction : allDirections) {
            if (!game.obstacle(side, direction)) {
                std::vector path{game.snake(side).body.front() + direction};
                const double merit =
                    turnsLeft(game, side, path, foresight_) + random_.between(0, 1);
                if (merit > bestMerit) {
                    bestMerit = merit;
                    best = direction;
                }
            }
        }
        return best;
    }

private:
    int foresight_;
    Random random_;
};

} // namespace

std::unique_ptr<Bot> makeBot(Level level, std::uint64_t seed) {
    return std::make_unique<WanderingBot>(1 + 3 * static_cast<int>(level), seed);
}

} // namespace quartet::duel
