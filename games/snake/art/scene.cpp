#include "games/snake/art/scene.h"

#include "common/ui/graphics/curves.h"
#include "games/shared/snakes/crash_art.h"
#include "games/snake/art/feast_art.h"
#include "games/snake/art/garden_art.h"
#include "games/snake/art/piece_art.h"
#include "games/snake/art/skins.h"

#include <numbers>

namespace quartet::snake {
namespace {

/// A swallowed apple shows for this many steps, sliding this many links a step down the body.
constexpr int digestionSteps = 14;
constexpr double swallowSpeed = 1.15;
constexpr int stepsBetweenTongueFlicks = 13;
constexpr double stepsToShowPoints = 6;
/// New colours run down the body for this long, which also shares out the cost of repainting it.
constexpr double stepsToMoult = 3;

/// The time since the game ended. With reduced motion, the ending is seen only as it comes to rest.
double endingSeconds(const Frame& frame) {
    return toSeconds(frame.reducedMotion ? Frame{}.sinceStep : frame.sinceStep);
}

void paintScaled(QPainter& painter, const GridLayout& layout, Cell cell, double scale,
                 const QPixmap& picture) {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    QRectF target(QPointF(), QSizeF(layout.cell, layout.cell) * scale);
    target.moveCenter(QRectF(layout.rectOf(cell)).center());
    painter.drawPixmap(target, picture, picture.rect());
}

/// Stars that spread from the head over the full board.
void paintVictory(QPainter& painter, const Game& game, double seconds) {
    const GridSize size = game.board().size;
    const double side = std::max(size.width, size.height);
    const QPointF head = toPoint(game.body().front().cell);
    Random random(5);
    for (int star = 0; star < 60; ++star) {
        const double x = random.between(0, size.width - 1);
        const QPointF centre(x, random.between(0, size.height - 1));
        const double age = clamp01((seconds - 0.4 * QLineF(head, centre).length() / side) / 0.5);
        const double radius = side * random.between(0.02, 0.06) * std::sin(age * std::numbers::pi);
        painter.fillPath(starPath(4, radius, radius / 3).translated(centre), QColor(Qt::white));
    }
}

/// Those that have landed, and the warnings of those to come, over which the snake may pass.
void addRocks(StillLayer& stills, const GridLayout& layout, const Feast& feast, double steps,
              const Sprite& landed) {
    for (const Rock& rock : feast.rocks()) {
        const QPoint corner = layout.rectOf(rock.cell).topLeft();
        if (!rock.landedAt) {
            const double nearness = clamp01((steps - rock.announcedAt) / Feast::tuning.rockWarning);
            const auto paint = [nearness](QPainter& on) { paintRockWarning(on, nearness); };
            stills.add(Sprite::forCell(layout.cell, 0.52, paint), corner);
        } else if (*rock.landedAt <= steps) {
            stills.add(landed, corner);
        }
    }
}

void paintFallingRocks(QPainter& painter, const GridLayout& layout, const Feast& feast,
                       double steps, const QPixmap& picture) {
    for (const Rock& rock : feast.rocks()) {
        if (rock.landedAt && *rock.landedAt > steps) {
            const double height = *rock.landedAt - steps;
            paintScaled(painter, layout, rock.cell, 1 + height * height, picture);
        }
    }
}

/// Round the head, where the player is looking.
void paintEffectTimers(QPainter& painter, const Game& game, const Feast& feast, double fraction) {
    const PainterScope scope(painter);
    painter.translate(toPoint(game.body().front().cell) -
                      toPoint(offset(game.heading())) * (1 - fraction));
    if (game.isGhost()) {
        paintTimer(painter, 0.8, (feast.ghostStepsLeft() - fraction) / Feast::tuning.ghostSteps,
                   Qt::white);
    }
    if (game.isSlowed()) {
        paintTimer(painter, 1, (feast.slowStepsLeft() - fraction) / Feast::tuning.slowSteps,
                   QColor(0x8FDCFA));
    }
}

void paintWaysOut(QPainter& painter, const Game& game) {
    const PainterScope scope(painter);
    painter.translate(toPoint(game.body().front().cell));
    for (const Direction way : allDirections) {
        if (game.isStopped() && game.canGo(way)) {
            paintWayArrow(painter, way);
        }
    }
}

void addRoute(StillLayer& stills, const GridLayout& layout, Cell head, std::span<const Cell> route,
              const Sprite& dot) {
    Cell previous = head;
    for (const Cell cell : route) {
        const QPoint corner = layout.rectOf(cell).topLeft();
        stills.add(dot, corner);
        // A dot between two cells shows which way the route runs where it passes beside itself.
        if (std::abs(cell.x - previous.x) + std::abs(cell.y - previous.y) == 1) {
            stills.add(dot, (corner + layout.rectOf(previous).topLeft()) / 2);
        }
        previous = cell;
    }
}

} // namespace

GridLayout Scene::layoutFor(GridSize board, QSize size) {
    const int shorter = std::min(size.width(), size.height());
    const int margin = shorter / 17;
    return GridLayout::fit(board, QRect({}, size).adjusted(margin, margin, -margin, -margin), 0,
                           shorter / 7);
}

void Scene::rewind() {
    meals_.clear();
    effect_.reset();
    moults_.clear();
}

void Scene::follow(const Game& game) {
    if (const auto before = std::exchange(effect_, effectOn(game)); before && before != effect_) {
        moults_.push_back({*before, game.steps()});
    }
    std::erase_if(moults_,
                  [&](const Moult& moult) { return game.steps() - moult.step >= stepsToMoult; });
    if (const auto& meal = game.meal()) {
        meals_.push_back({*meal, game.steps()});
    }
    while (!meals_.empty() && game.steps() - meals_.front().step > digestionSteps) {
        meals_.pop_front();
    }
}

Scene::Effect Scene::effectOn(const Game& game) {
    if (game.isGhost()) {
        return Effect::Ghost;
    }
    return game.isSlowed() ? Effect::Ice : Effect::None;
}

SerpentColours Scene::coloursOf(Effect effect, const Theme& theme) {
    if (effect == Effect::None) {
        return skinOf(0, theme.isDark);
    }
    return effect == Effect::Ghost ? ghostSkin() : frozenSkin();
}

SerpentColours Scene::dress(Serpent& serpent, const Game& game, const Frame& frame,
                            const Theme& theme) const {
    if (game.result().outcome == Outcome::Won) {
        return {QColor(0xB9770B), QColor(0xFFC533), QColor(0xFFE999)};
    }
    if (isHurried_) {
        return coloursOf(Effect::None, theme);
    }
    if (!frame.reducedMotion && !game.result().isOver()) {
        for (const Moult& moult : moults_) {
            const double left =
                clamp01(1 - (game.steps() - moult.step + frame.fraction) / stepsToMoult);
            serpent.oldSkins.push_back(
                {coloursOf(moult.from, theme), static_cast<std::size_t>(left * serpent.neckPlace)});
        }
    }
    return coloursOf(effectOn(game), theme);
}

Scene::Pieces Scene::makePieces(int side, const Theme& theme) {
    Pieces pieces;
    for (std::size_t kind = 0; kind < pieces.foods.size(); ++kind) {
        const auto paint = [kind](QPainter& on) { paintFood(on, static_cast<FoodKind>(kind)); };
        pieces.foods.at(kind) = paintUnitSprite(side, paint);
        pieces.largeFoods.at(kind) = paintUnitSprite(2 * side, paint);
    }
    pieces.rock = Sprite::forCell(side, 0.5, paintRock);
    pieces.largeRock = paintUnitSprite(2 * side, paintRock);
    pieces.routeDot = Sprite::forCell(side, 0.11, [&](QPainter& painter) {
        fillCircle(painter, {}, 0.1, QColor(theme.isDark ? 0xE8D98A : 0x7A6414));
    });
    return pieces;
}

Serpent Scene::pose(const Game& game, const Frame& frame) const {
    Serpent serpent;
    const auto extend = [&](const Segment& segment) {
        serpent.extend(segment.cell, segment.heading);
    };
    if (const auto vacated = game.vacated()) {
        extend(*vacated);
    }
    std::for_each(game.body().rbegin(), game.body().rend(), extend);
    double steps = game.steps() - 1;
    if (game.result().outcome == Outcome::Lost) {
        serpent.crash(game.heading(), endingSeconds(frame));
    } else {
        const double fraction = game.steps() == 0 || game.isStopped() ? 1 : frame.fraction;
        serpent.glide(fraction, game.vacated().has_value());
        steps += fraction;
        const double flick = std::fmod(steps + 1, stepsBetweenTongueFlicks) / 2;
        serpent.tongue = flick < 1 && !frame.reducedMotion ? std::sin(flick * std::numbers::pi) : 0;
    }
    for (const Swallowed& swallowed : meals_) {
        const double age = steps - swallowed.step;
        serpent.bulges.push_back({serpent.neckPlace - age * swallowSpeed,
                                  clamp01(age * 1.5) * clamp01((digestionSteps - 1 - age) / 5)});
    }
    if (!game.foods().empty()) {
        const auto distance = [head = toPoint(game.body().front().cell)](const Food& food) {
            return (toPoint(food.cell) - head).manhattanLength();
        };
        serpent.gaze = toPoint(std::ranges::min(game.foods(), {}, distance).cell);
    }
    return serpent;
}

void Scene::paintFoods(QPainter& painter, const GridLayout& layout, const Game& game,
                       double fraction, const Pieces& pieces) {
    const auto paintAtScale = [&](const Food& food, double scale) {
        paintScaled(painter, layout, food.cell, scale,
                    pieces.largeFoods.at(static_cast<std::size_t>(food.kind)));
    };
    if (const auto& meal = game.meal(); meal && fraction < 1) {
        paintAtScale(meal->food, 1 - 0.6 * fraction * fraction);
    }
    for (const Food& food : game.foods()) {
        const double age = game.steps() - food.servedAt + fraction;
        if (age < 1 && game.steps() > 0) {
            paintAtScale(food, easeOutBack(age));
        } else {
            painter.drawPixmap(layout.rectOf(food.cell).topLeft(),
                               pieces.foods.at(static_cast<std::size_t>(food.kind)));
        }
        if (const auto& feast = game.feast(); feast && food.kind == FoodKind::Golden) {
            const PainterScope scope(painter);
            layout.useCellUnits(painter);
            painter.translate(toPoint(food.cell));
            paintTimer(painter, 0.6, 1 - age / feast->goldenLifetime(), QColor(0xFFD54D));
        }
    }
}

void Scene::paintPoints(QPainter& painter, const GridLayout& layout, const Game& game,
                        const Frame& frame) {
    if (std::exchange(labelSide_, layout.cell) != layout.cell) {
        labels_.clear();
    }
    for (const auto& [meal, step] : meals_) {
        const double progress = (game.steps() - step + frame.fraction - 0.5) / stepsToShowPoints;
        if (meal.points <= 1 || progress <= 0 || progress >= 1) {
            continue;
        }
        const Sprite& label = labels_.get(
            meal.points, [&, points = meal.points] { return pointsLabel(layout.cell, points); });
        const double height = 0.5 + 0.7 * (frame.reducedMotion ? 1 : easeOut(progress));
        const PainterScope scope(painter);
        painter.setOpacity(clamp01(3 * (1 - progress)));
        label.copyTo(painter, layout.rectOf(meal.food.cell).center() -
                                  QPoint(0, qRound(height * layout.cell)));
    }
}

void Scene::paintCrumbs(QPainter& painter, const Game& game, const Frame& frame) const {
    for (const auto& [meal, step] : meals_) {
        paintBite(painter, toPoint(meal.food.cell),
                  (game.steps() - step + frame.fraction - 0.5) / 1.5);
    }
}

void Scene::paint(QPainter& painter, QSize size, const Game& game, const Frame& frame,
                  const Theme& theme, std::span<const Cell> route) {
    const Board& board = game.board();
    const GridLayout layout = layoutFor(board.size, size);
    const Pieces& pieces =
        pieces_.get({layout.cell, theme.isDark}, [&] { return makePieces(layout.cell, theme); });
    const Cell head = game.body().front().cell;
    const auto& feast = game.feast();
    const QPixmap& garden = garden_.get(
        {size, theme.isDark}, [&] { return paintGarden(size, layout, board.edges, theme); });
    // With reduced motion, food and rocks are simply there.
    const double arrival = frame.reducedMotion ? 1 : frame.fraction;
    const double steps = game.steps() - 1 + arrival;
    Serpent serpent = pose(game, frame);
    const SerpentColours colours = dress(serpent, game, frame, theme);

    addRoute(stills_, layout, head, route, pieces.routeDot);
    if (feast) {
        addRocks(stills_, layout, *feast, steps, pieces.rock);
    }
    serpent_.settle(stills_, layout, serpent, colours);
    stills_.paint(painter, garden, layout);

    paintFoods(painter, layout, game, arrival, pieces);
    serpent_.paint(painter, layout, serpent, colours, board.edges == Edges::Wrap);
    if (feast) {
        paintFallingRocks(painter, layout, *feast, steps, pieces.largeRock);
    }

    if (!game.result().isOver() && !isHurried_) {
        paintPoints(painter, layout, game, frame);
    }

    const PainterScope scope(painter);
    layout.useCellUnits(painter);
    if (game.result().outcome == Outcome::Lost) {
        paintCrash(painter, head, game.heading(), endingSeconds(frame));
    } else if (game.result().outcome == Outcome::Won) {
        paintVictory(painter, game, endingSeconds(frame));
    } else if (!isHurried_) {
        if (!frame.reducedMotion) {
            paintCrumbs(painter, game, frame);
        }
        if (feast) {
            paintEffectTimers(painter, game, *feast, game.isStopped() ? 1 : frame.fraction);
        }
        paintWaysOut(painter, game);
    }
}

} // namespace quartet::snake
