#include "games/duel/art/scene.h"

#include "games/shared/snakes/crash_art.h"

#include <numbers>

namespace quartet::duel {
namespace {

bool hasCrashed(const Snake& snake) {
    return snake.fault && snake.fault < Fault::TooSlow;
}

/// With reduced motion, a crash is seen only as it comes to rest.
double crashSeconds(const Frame& frame) {
    return toSeconds(frame.reducedMotion ? Frame{}.sinceStep : frame.sinceStep);
}

Serpent pose(const Game& game, Side side, const Frame& frame) {
    const Snake& snake = game.snake(side);
    std::vector<Cell> cells(snake.body.rbegin(), snake.body.rend());
    if (snake.vacated) {
        cells.insert(cells.begin(), *snake.vacated);
    }
    Serpent serpent;
    serpent.extend(cells[0], cells.size() > 1 ? wayBetween(cells[0], cells[1]) : snake.heading);
    for (std::size_t index = 1; index < cells.size(); ++index) {
        serpent.extend(cells[index], wayBetween(cells[index - 1], cells[index]));
    }
    if (hasCrashed(snake)) {
        serpent.crash(snake.heading, crashSeconds(frame));
        return serpent;
    }
    serpent.isDead = snake.fault.has_value();
    const double fraction = game.turns() == 0 || serpent.isDead ? 1 : frame.fraction;
    serpent.glide(fraction, snake.vacated.has_value());
    if ((game.turns() + (side == Side::Blue ? 0 : 4)) % 9 == 2 && !frame.reducedMotion) {
        serpent.tongue = std::sin(fraction * std::numbers::pi) - 0.01;
    }
    return serpent;
}

} // namespace

void Scene::paint(QPainter& painter, QSize size, const GridLayout& layout, const Game& game,
                  const Frame& frame, const Theme& theme) {
    paint(painter, size, layout, game.map(),
          {pose(game, Side::Blue, frame), pose(game, Side::Red, frame)}, theme);
    const PainterScope scope(painter);
    layout.useCellUnits(painter);
    for (const Side side : bothSides) {
        if (const Snake& snake = game.snake(side); hasCrashed(snake)) {
            paintCrash(painter, snake.body.front(), snake.heading, crashSeconds(frame));
        }
    }
}

void Scene::paint(QPainter& painter, QSize size, const GridLayout& layout, const Map& map,
                  BySide<Serpent> serpents, const Theme& theme) {
    const QPixmap& arena = arena_.get({size, layout, theme.isDark},
                                      [&] { return paintArena(size, layout, map, theme); });
    const auto skin = [&](Side side) { return skinOf(side, serpents[side].isDead); };
    for (const Side side : bothSides) {
        serpents_[side].settle(stills_, layout, serpents[side], skin(side));
    }
    stills_.paint(painter, arena, layout);
    // The dead one goes on top, so that its head shows against whatever it hit.
    const Side last = serpents.blue.isDead ? Side::Blue : Side::Red;
    for (const Side side : {other(last), last}) {
        serpents_[side].paint(painter, layout, serpents[side], skin(side), false);
    }
}

} // namespace quartet::duel
