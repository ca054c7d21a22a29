#include "games/snake/art/help_art.h"

#include "games/snake/art/feast_art.h"
#include "games/snake/art/field_scene.h"
#include "games/snake/art/scene.h"
#include "games/snake/rules/level_game.h"

namespace quartet::snake::helpArt {
namespace {

constexpr GridSize lawn{7, 4};

/// The snake that has come from `start` along `way`, which is spelt in the letters `urdl`.
Game gameAfter(Cell start, std::string_view way, Cell apple, Edges edges = Edges::Walls) {
    Body body;
    Cell cell = start;
    for (int step = 0; step < std::ssize(way); ++step) {
        cell = cell + loopDirection(way, step);
        cell.x %= lawn.width;
        body.push_front({cell, loopDirection(way, step)});
    }
    return {{lawn, edges}, body, apple, 0};
}

/// A scene leaves wide margins, so it is painted as a square of which the picture is the middle.
GridLayout paintCloseUp(QPainter& painter, QSize size, const Game& game, const Theme& theme,
                        std::span<const Cell> route = {}) {
    const QSize square(size.width(), size.width());
    painter.translate(QPoint(0, (size.height() - size.width()) / 2));
    Scene().paint(painter, square, game, {}, theme, route);
    return Scene::layoutFor(lawn, square);
}

/// Fills the picture with the rows, whose snakes first make the `moves`, a word for each.
void paintMazeCloseUp(QPainter& painter, QSize size, std::string_view rows, World world,
                      const std::vector<std::string_view>& moves, const Theme& theme) {
    const Layout layout = readLayout(linesOf(rows));
    Field field(layout, layout.snakes);
    for (int step = 0; step < std::ssize(moves.front()); ++step) {
        for (int index = 0; const std::string_view way : moves) {
            field.snake(index).growth = 1;
            field.aim(index++, loopDirection(way, step));
        }
        field.step();
    }
    const GridSize grid = layout.maze.size();
    const int cell = std::max(size.width() / grid.width, size.height() / grid.height) + 1;
    const QSize spare = size - QSize(grid.width, grid.height) * cell;
    FieldScene().paint(painter, size, {QPoint(spare.width(), spare.height()) / 2, cell, grid},
                       {.field = field, .world = world, .reducedMotion = true}, theme);
}

} // namespace

void paintMeal(QPainter& painter, QSize size, const Theme& theme) {
    paintCloseUp(painter, size, gameAfter({-1, 3}, "rrruurr", {6, 1}), theme);
}

void paintHedge(QPainter& painter, QSize size, const Theme& theme) {
    Game game = gameAfter({0, 2}, "rrrurrr", {5, 3});
    game.step(Direction::Right);
    paintCloseUp(painter, size, game, theme);
}

void paintWrap(QPainter& painter, QSize size, const Theme& theme) {
    paintCloseUp(painter, size, gameAfter({2, 2}, "rrurrrr", {3, 0}, Edges::Wrap), theme);
}

void paintCollision(QPainter& painter, QSize size, const Theme& theme) {
    Game game = gameAfter({-1, 3}, "rrrrrruullld", {0, 0});
    game.step(Direction::Down);
    paintCloseUp(painter, size, game, theme);
}

void paintFeast(QPainter& painter, QSize size, const Theme& theme) {
    const GridLayout layout =
        paintCloseUp(painter, size, gameAfter({-1, 3}, "rrrur", {5, 2}), theme);
    const auto paintIn = [&](Cell cell, const auto& paint) {
        const PainterScope scope(painter);
        layout.useCellUnits(painter);
        painter.translate(toPoint(cell));
        paint();
    };
    paintIn({0, 1}, [&] { paintFood(painter, FoodKind::Ice); });
    paintIn({2, 0}, [&] { paintFood(painter, FoodKind::Mushroom); });
    paintIn({4, 0}, [&] { paintFood(painter, FoodKind::Golden); });
    paintIn({6, 0}, [&] { paintFood(painter, FoodKind::Ghost); });
    paintIn({6, 3}, [&] { paintRock(painter); });
    paintIn({4, 3}, [&] { paintRockWarning(painter, 0.7); });
}

void paintCampaign(QPainter& painter, QSize size, const Theme& theme) {
    constexpr std::string_view rows = R"(
        #########
        #1....#@#
        #....a#A#
        #..#...1#
        #..>..**#
        #########)";
    paintMazeCloseUp(painter, size, rows, World::Temple, {"ruu"}, theme);
}

void paintParty(QPainter& painter, QSize size, const Theme& theme) {
    constexpr std::string_view rows = R"(
        .........
        ..>......
        ....*..S.
        .N.......
        ......W..
        .........)";
    paintMazeCloseUp(painter, size, rows, World::Garden, {"rr", "dl", "rr", "ll"}, theme);
}

void paintLevel(QPainter& painter, QSize size, const Level& level, const Theme& theme) {
    const LevelGame game(level, Difficulty::Medium, 0);
    FieldScene().paint(painter, size, FieldScene::layoutFor(level.layout.maze.size(), size),
                       {game.field(), level.world}, theme);
}

void paintAutopilot(QPainter& painter, QSize size, const Theme& theme) {
    constexpr std::array<Cell, 7> route{{{3, 0}, {4, 0}, {4, 1}, {4, 2}, {4, 3}, {5, 3}, {6, 3}}};
    paintCloseUp(painter, size, gameAfter({3, 3}, "llluuurr", route.back()), theme, route);
}

} // namespace quartet::snake::helpArt
