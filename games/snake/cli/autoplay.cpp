#include "games/snake/cli/autoplay.h"

#include "common/core/session.h"
#include "games/snake/ai/autopilot_player.h"
#include "games/snake/rules/rules.h"

#include <algorithm>
#include <ctime>

namespace quartet::snake {
namespace {

std::chrono::duration<double> processorTime() {
    return std::chrono::duration<double>(static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
}

Category categoryOf(const AutoplaySetup& setup) {
    Category category{rules().id,
                      setup.board.edges == Edges::Wrap ? wrapMode : wallsMode,
                      Difficulty::Medium,
                      boardId(setup.board.size),
                      {{lengthOption, std::to_string(setup.startLength)}}};
    if (setup.board.tail == TailRule::Strict) {
        category.options[tailOption] = strictTail;
    }
    return category;
}

} // namespace

AutoplayResult autoplay(const AutoplaySetup& setup, std::uint64_t seed,
                        const std::function<void(int)>& onMeal, const std::stop_token& stop) {
    Session session(rules(),
                    {.category = categoryOf(setup), .rulesVersion = rules().version, .seed = seed});
    session.seat(0, std::make_shared<AutopilotPlayer>(setup.strategy));
    const Game& game = session.game<Game>();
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
    while (!stop.stop_requested() && session.step()) {
        if (game.lastEvent() == Event::Ate) {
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
