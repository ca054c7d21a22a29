#include "tests/bench/board_frames.h"

#include "common/ui/play/game_view.h"
#include "games/duel/art/scene.h"
#include "games/snake/ai/level_player.h"
#include "games/snake/ai/party_bot.h"
#include "games/snake/art/scene.h"
#include "games/snake/rules/rules.h"
#include "games/snake/ui/module.h"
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

/// A level or a party in its real view, which bots play.
struct FieldGame {
    explicit FieldGame(const Setup& setup) : session(snake::rules(), setup) {
        for (int seat = 0; seat < session.seats(); ++seat) {
            if (snake::isLevel(setup.category)) {
                session.seat(seat, std::make_shared<snake::LevelPlayer>(
                                       snake::stepLength(setup.category), setup.seed));
            } else {
                session.seat(seat,
                             std::make_shared<snake::PartyBot>(Difficulty::Hard, seat, setup.seed));
            }
        }
    }

    snake::Module module;
    Session session;
    std::unique_ptr<GameView> view = module.makeView(session, nullptr);
};

/// A level is raced against a ghost, which plays the same game.
Film fieldFilm(QSize size, const Setup& setup, int firstStep) {
    const auto game = std::make_shared<FieldGame>(setup);
    game->view->resize(size);
    while (game->session.steps() < firstStep && game->session.step()) {
    }
    return [game, number = 0](QPainter& painter) mutable {
        if (number % framesPerStep == 0) {
            game->session.step();
            game->view->followGhost(game->session);
        }
        game->view->present(frameAt(number++));
        game->view->render(&painter, {}, {}, {});
    };
}

/// Avalanche, which is among the slowest of the campaign for its thorn balls.
Film mazeFilm(QSize size) {
    const auto campaign = snake::LevelCollection::campaign();
    return fieldFilm(size, setupOf(campaign, campaign.entries.at(31), Difficulty::Hard), 150);
}

/// Four hard bots, as the tide comes in.
Film partyFilm(QSize size) {
    Setup setup{
        {"snake", snake::partyMode, Difficulty::Medium, "thicket"}, snake::rules().version, 1};
    setup.participants.assign(4, snake::botOf(Difficulty::Hard));
    const snake::PartyTuning& tuning = snake::PartyGame::tuning;
    return fieldFilm(size, setup, tuning.readySteps + tuning.tideAt);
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
    constexpr int steps = 14;
    constexpr int last = steps * framesPerStep - 1;
    const auto classic = [](QSize size) { return snakeFilm(size, false, {Apple, Apple}); };
    const auto feast = [](QSize size) {
        return snakeFilm(size, true, {Ice, Ghost, Apple, Golden});
    };
    return {
        {"snake", 1, last, classic},
        {"feast", 1, last, feast},
        {"maze", 1, last, mazeFilm},
        {"party", 1, last, partyFilm},
        {"duel", 1, last, duelFilm},
        {"sokoban", 1, last, [](QSize size) { return sokobanFilm(size, steps); }},
    };
}

} // namespace quartet::bench
