#include "games/snake/cli/autoplay.h"

#include <algorithm>
#include <ctime>

namespace quartet::snake {
namespace {

std::chrono::duration<double> processorTime() {
    return std::chrono::duration<double>(static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
}

char letterOf(Direction direction) {
    return std::string_view("urdl").at(static_cast<std::size_t>(direction));
}

} // namespace

AutoplayResult autoplay(const AutoplaySetup& setup, std::uint64_t seed,
                        const std::function<void(int)>& onMeal) {
    Game game(setup.board, seed, setup.startLength);
    const std::unique_ptr<Autopilot> autopilot = makeAutopilot(setup.strategy);
    AutoplayResult result;
    const auto traceApple = [&] {
        if (const auto apple = game.apple(); apple && setup.isTraced) {
            result.trace.food.push_back(*apple);
        }
    };
    if (setup.isTraced) {
        std::ranges::transform(game.body(), std::back_inserter(result.trace.start), &Segment::cell);
    }
    traceApple();

    const auto began = processorTime();
    auto lastMoved = began;
    while (!game.result().isOver() && !autopilot->isStuck()) {
        if (game.step(autopilot->choose(sightOf(game))) == Event::Ate) {
            traceApple();
            onMeal(static_cast<int>(game.body().size()));
        }
        if (setup.isTraced) {
            result.trace.moves += letterOf(game.heading());
        }
        const auto now = processorTime();
        if (now - lastMoved > result.slowestMove) {
            result.slowestMove = now - lastMoved;
        }
        lastMoved = now;
    }
    result.totalTime = lastMoved - began;
    result.outcome = game.result().outcome;
    result.length = static_cast<int>(game.body().size());
    result.steps = game.steps();
    return result;
}

} // namespace quartet::snake
