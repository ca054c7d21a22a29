#include "tests/bench/board_frames.h"

#include "games/duel/art/scene.h"
#include "games/snake/ai/party_bot.h"
#include "games/snake/art/field_scene.h"
#include "games/snake/art/scene.h"
#include "games/snake/rules/party_game.h"
#include "games/sokoban/ai/hints/solution_cache.h"
#include "games/sokoban/art/scene.h"
#include "games/sokoban/formats/level_file.h"

namespace quartet::bench {
namespace {

constexpr int framesPerStep = 7;

/// The frame with this number, at 60 a second.
Frame frameAt(int number) {
    const int sinceStep = number % framesPerStep;
    return {.phase = Phase::Playing,
            .fraction = (sinceStep + 0.5) / framesPerStep,
            .sinceStep = std::chrono::microseconds(16'667) * sinceStep};
}

/// To and fro along the rows of a board.
snake::Segment windingAt(int index, int width) {
    const int row = index / width;
    const int along = index % width;
    const Direction across = row % 2 == 0 ? Direction::Right : Direction::Left;
    return {{row % 2 == 0 ? along : width - 1 - along, row}, along == 0 ? Direction::Down : across};
}

/// A snake of 400 that fills most of the window eats the `menu`, one dish every other step.
Film snakeFilm(QSize size, bool isFeast, const std::vector<snake::FoodKind>& menu) {
    constexpr GridSize board{30, 17};
    constexpr int length = 400;
    snake::Body body;
    std::vector<Cell> route;
    for (int index = 0; index < board.area(); ++index) {
        const snake::Segment segment = windingAt(index, board.width);
        index < length ? body.push_front(segment) : route.push_back(segment.cell);
    }
    std::vector<snake::Food> foods;
    foods.reserve(menu.size());
    for (const snake::FoodKind kind : menu) {
        foods.push_back({route.at(2 * foods.size() + 1), kind});
    }
    return [=, game = snake::Game({.size = board, .isFeast = isFeast}, body, foods, 1),
            scene = snake::Scene(), number = 0](QPainter& painter) mutable {
        if (number % framesPerStep == 0) {
            game.step(windingAt(length + game.steps(), board.width).heading);
            scene.follow(game);
        }
        scene.paint(painter, size, game, frameAt(number++), Theme::dark(),
                    std::span(route).subspan(static_cast<std::size_t>(game.steps())));
    };
}

/// Four hard bots, from just before the tide.
Film partyFilm(QSize size) {
    constexpr int firstStep = 190;
    const auto step = [](snake::PartyGame& game) {
        std::vector<Action> actions(static_cast<std::size_t>(game.field().snakeCount()));
        for (int seat = 0; Action& action : actions) {
            action = snake::PartyBot(Difficulty::Hard, seat++, 1).act(game).value_or("");
        }
        game.apply(actions);
    };
    snake::PartyGame game({4, {false}}, 50, snake::findArena("thicket"), 1);
    while (game.field().steps() < firstStep && game.round() == 1) {
        step(game);
    }
    const GridLayout layout = snake::FieldScene::layoutFor(game.field().maze().size(), size);
    return [=, scene = snake::FieldScene(), number = 0](QPainter& painter) mutable {
        if (number % framesPerStep == 0) {
            step(game);
        }
        scene.paint(painter, size, layout,
                    {game.field(), game.arena().world, {}, frameAt(number++).fraction},
                    Theme::dark());
    };
}

/// Each snake winds round and round its own half of an empty map.
Direction duelMove(int turn) {
    return loopDirection("uuuuuuuuuurrrrrdlllldrrrrdlllldrrrrdlllldrrrrddddluuuldddluuuldddl",
                         turn);
}

Film duelFilm(QSize size) {
    constexpr int firstTurn = 100;
    const auto step = [](duel::Game& game) {
        const Direction way = duelMove(game.turns());
        game.step({way, opposite(way)});
    };
    duel::Game game({}, duel::RuleSet::Arena);
    for (int turn = 0; turn < firstTurn; ++turn) {
        step(game);
    }
    const GridLayout layout = GridLayout::fit(game.map().size, {{}, size}, 1, size.height());
    return [=, scene = duel::Scene(), number = 0](QPainter& painter) mutable {
        if (number % framesPerStep == 0) {
            step(game);
        }
        if (number > 0) { // As in the window, the rest of the first frame stays.
            painter.setClipRect(duel::Scene::reachOfSnakes(layout));
        }
        scene.paint(painter, size, {layout}, game, frameAt(number++), Theme::dark());
    };
}

/// The last level up to its winning move, with its dead squares marked and a hint on show.
Film sokobanFilm(QSize size, int steps) {
    const sokoban::Level level = sokoban::bundledLevels().constLast();
    sokoban::SolutionCache cache;
    cache.add(sokoban::Line(level.board), {level.solution});
    sokoban::Game game(level.board);
    const auto step = [level](sokoban::Game& played) {
        played.perform(
            sokoban::commandFor(level.solution.at(static_cast<std::size_t>(played.moves()))));
    };
    while (game.moves() + steps + 1 < std::ssize(level.solution)) {
        step(game);
    }
    const GridLayout layout = GridLayout::fit(level.board.size, {{}, size}, 0, size.height() / 8);
    return [=, scene = sokoban::Scene(), finder = sokoban::DeadlockFinder(level.board),
            marks = sokoban::Marks(), number = 0](QPainter& painter) mutable {
        if (number % framesPerStep == 0) {
            step(game);
            scene.follow(game);
            marks = {.deadSquares = &finder,
                     .advised = cache.routeFrom(game.line(), cache.find(game.line()).value())};
        }
        scene.paint(painter, size, {layout}, game, frameAt(number++), Theme::dark(), marks);
    };
}

} // namespace

QList<Stretch> boardStretches() {
    using enum snake::FoodKind;
    constexpr int steps = 24;
    constexpr int last = steps * framesPerStep - 1;
    const auto classic = [](QSize size) { return snakeFilm(size, false, {Apple, Apple}); };
    const auto feast = [](QSize size) {
        return snakeFilm(size, true, {Ice, Ghost, Apple, Golden});
    };
    return {
        {"Snake, 400 segments", 1, last, classic},
        {"Snake, the same in Feast", 1, last, feast},
        {"Snake, a party at the tide", 1, last, partyFilm},
        {"Duel, from turn 100", 1, last, duelFilm},
        {"Sokoban, with a hint", 1, last, [](QSize size) { return sokobanFilm(size, steps); }},
    };
}

} // namespace quartet::bench
