#include "games/snake/art/field_scene.h"

#include "games/shared/snakes/crash_art.h"
#include "games/snake/art/feast_art.h"
#include "games/snake/art/maze_art.h"
#include "games/snake/art/piece_art.h"
#include "games/snake/art/skins.h"
#include "games/snake/rules/party_game.h"

namespace quartet::snake {
namespace {

using View = FieldScene::View;

// Times are in steps.
constexpr double timeToFade = 5;
constexpr double timeToOpen = 4;
constexpr double timeToDigest = 9;
/// A roller is kept at this many angles, since turning a picture is slow.
constexpr int rollerAngles = 48;

bool hasCrashed(const View& view, int index) {
    const Snake& snake = view.field.snake(index);
    return snake.obstacle && (snake.outAt || (view.isLost && index == 0));
}

double secondsSinceCrash(const View& view, const Snake& snake) {
    const double steps = view.timeSince(snake.outAt.value_or(view.field.steps()));
    return view.reducedMotion ? toSeconds(Frame{}.sinceStep) : steps * toSeconds(view.stepLength);
}

Serpent poseOf(const View& view, int index) {
    const Snake& snake = view.field.snake(index);
    Serpent serpent;
    // After a mushroom, the cell that the tail left last is still the one behind it.
    if (snake.vacated) {
        serpent.extend(snake.vacated->cell, snake.vacated->heading);
    }
    for (const Segment& segment : std::views::reverse(snake.body)) {
        serpent.extend(segment.cell, segment.heading);
    }
    serpent.glide(snake.hasMoved ? view.fraction() : 1, false);
    serpent.tailPlace = snake.vacated ? view.fraction() : 0;
    if (hasCrashed(view, index)) {
        serpent.crash(snake.facing, secondsSinceCrash(view, snake));
    } else if (const auto& meal = snake.lastMeal; meal && meal->food.kind != FoodKind::Berry) {
        const double age = view.timeSince(meal->step) - 1;
        serpent.bulges.push_back(
            {serpent.neckPlace - age, clamp01(age * 1.5) * clamp01((timeToDigest - age) / 4)});
    }
    if (const std::vector<Food>& foods = view.field.foods(); !foods.empty()) {
        const auto distance = [head = toPoint(snake.head())](const Food& food) {
            return (toPoint(food.cell) - head).manhattanLength();
        };
        serpent.gaze = toPoint(std::ranges::min(foods, {}, distance).cell);
    }
    return serpent;
}

/// A spell pales the body, but leaves the pattern by which its player knows it.
SerpentColours coloursOf(const Snake& snake, int index, const Theme& theme) {
    SerpentColours colours = skinOf(index, theme.isDark);
    if (snake.frozenSteps > 0 || snake.ghostSteps > 0) {
        colours.marking = colours.body;
        colours.body = (snake.frozenSteps > 0 ? frozenSkin().marking : ghostSkin().body);
    }
    return colours;
}

/// In cell units.
void paintHeadEffects(QPainter& painter, const View& view, int index) {
    const Snake& snake = view.field.snake(index);
    if (const auto& meal = snake.lastMeal; meal && !view.reducedMotion) {
        paintBite(painter, toPoint(meal->food.cell), (view.timeSince(meal->step) - 0.5) / 1.5);
    }
    const PainterScope scope(painter);
    if (hasCrashed(view, index)) {
        painter.setOpacity(snake.outAt ? clamp01(timeToFade - view.timeSince(*snake.outAt)) : 1);
        paintCrash(painter, snake.head(), snake.facing, secondsSinceCrash(view, snake));
        return;
    }
    painter.translate(toPoint(snake.head()));
    for (const Direction way : allDirections) {
        const bool isAimed = way == snake.facing && way != snake.body.front().heading;
        if (snake.obstacle ? view.field.isOpen(index, way) : isAimed) {
            paintWayArrow(painter, way);
        }
    }
    if (snake.hasMoved) {
        painter.translate(-toPoint(offset(snake.facing)) * (1 - view.fraction()));
    }
    paintTimer(painter, 0.8, static_cast<double>(snake.ghostSteps) / PartyGame::tuning.ghostSteps,
               Qt::white);
    paintTimer(painter, 1, static_cast<double>(snake.frozenSteps) / PartyGame::tuning.frozenSteps,
               frozenSkin().body);
}

/// Pale water creeps over each ring, and turns deep at the moment that it floods.
struct Tide {
    /// All that is not deep yet, and the part of that which is dry.
    QRect shallows;
    QRect shore;
};

std::optional<Tide> tideOf(const GridLayout& layout, const View& view) {
    const std::optional<int> tideAt = view.field.tideAt();
    if (!tideAt) {
        return std::nullopt;
    }
    const double depth =
        (view.field.steps() - 1 + view.fraction() - *tideAt) / Field::stepsPerRing + 1;
    const auto dryPart = [&](double rings) {
        const int inset =
            std::min(qRound(std::max(0.0, rings) * layout.cell), layout.rect().height() / 2);
        return layout.rect() - (QMargins() + inset);
    };
    return Tide{dryPart(std::floor(depth + 0.5 / Field::stepsPerRing)), dryPart(depth)};
}

} // namespace

GridLayout FieldScene::layoutFor(GridSize board, QSize size, int top) {
    return GridLayout::fit(board, QRect({}, size).adjusted(0, top, 0, 0), 0.6,
                           std::max(1, std::min(size.width(), size.height()) / 7));
}

const Sprite& FieldScene::spriteOf(Piece piece, int variant) {
    const auto paint = [=](QPainter& painter) {
        switch (piece) {
        case Piece::Food:
            paintFood(painter, static_cast<FoodKind>(variant));
            break;
        case Piece::Key:
            paintKey(painter, variant);
            break;
        case Piece::Gate:
            paintGate(painter, variant);
            break;
        case Piece::OpenGate:
            paintOpenGate(painter, variant);
            break;
        case Piece::Burrow:
            paintBurrow(painter);
            break;
        case Piece::Portal:
            paintPortal(painter, variant);
            break;
        case Piece::Roller:
            painter.rotate(360.0 * (variant % rollerAngles) / rollerAngles);
            paintRoller(painter, static_cast<Roller::Turn>(variant / rollerAngles));
            break;
        case Piece::PaleWater:
            painter.fillRect(QRectF(-0.5, -0.5, 1, 1), withAlpha(QColor(0x3F9BE0), 0.5));
            break;
        case Piece::DeepWater:
            painter.fillRect(QRectF(-0.5, -0.5, 1, 1), withAlpha(QColor(0x1C62B0), 0.88));
            break;
        }
    };
    return sprites_.get({static_cast<int>(piece), variant}, [&] {
        return Sprite::forCell(layout_.cell, piece == Piece::Portal ? portalRadius : 0.5, paint);
    });
}

/// For a piece that is between cells, or turned or scaled.
void FieldScene::paintPiece(QPainter& painter, const Sprite& sprite, QPointF cell, double scale,
                            double degrees) const {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setClipRect(layout_.rect(), Qt::IntersectClip);
    const QPointF half = QPointF(layout_.cell, layout_.cell) / 2;
    painter.translate(layout_.origin + cell * layout_.cell + half);
    painter.rotate(degrees);
    painter.scale(scale, scale);
    painter.drawPixmap(sprite.corner - half, sprite.picture);
}

void FieldScene::addStills(const View& view) {
    const Maze& maze = view.field.maze();
    maze.size().forEachCell([&](Cell cell) {
        for (const auto& [terrain, piece] : {std::pair(Terrain::Key, Piece::Key),
                                             {Terrain::Gate, Piece::Gate},
                                             {Terrain::OpenGate, Piece::OpenGate},
                                             {Terrain::Burrow, Piece::Burrow}}) {
            if (maze[cell].terrain == terrain) {
                stills_.add(spriteOf(piece, maze[cell].mark), layout_.rectOf(cell).topLeft());
            }
        }
    });
    for (const Food& food : view.field.foods()) {
        if (food.kind == FoodKind::Berry) {
            stills_.add(spriteOf(Piece::Food, static_cast<int>(food.kind)),
                        layout_.rectOf(food.cell).topLeft());
        }
    }
}

void FieldScene::addDeepWater(const QRect& shallows) {
    layout_.size.forEachCell([&](Cell cell) {
        if (const QRect square = layout_.rectOf(cell); !shallows.contains(square)) {
            stills_.add(spriteOf(Piece::DeepWater, 0), square.topLeft());
        }
    });
}

void FieldScene::paintOpeningGates(QPainter& painter, const View& view) {
    const Maze& maze = view.field.maze();
    for (const Cell cell : maze.cellsOf(Terrain::OpenGate)) {
        const int mark = maze[cell].mark;
        const double progress =
            view.timeSince(view.field.unlockedAt(mark).value_or(0)) / timeToOpen;
        if (progress < 1 && !view.reducedMotion) {
            paintPiece(painter, spriteOf(Piece::Gate, mark), toPoint(cell), 1 - progress,
                       90 * progress);
        }
    }
}

void FieldScene::paintFoods(QPainter& painter, const View& view) {
    const auto paintAt = [&](const Food& food, QPointF cell, double scale) {
        const bool isMouse = food.kind == FoodKind::Mouse;
        paintPiece(painter, spriteOf(Piece::Food, static_cast<int>(food.kind)), cell, scale,
                   isMouse ? 90 * (static_cast<int>(food.heading) - 1) : 0);
    };
    for (const Snake& snake : view.field.snakes()) {
        if (const auto& meal = snake.lastMeal; meal && view.timeSince(meal->step) < 1) {
            paintAt(meal->food, toPoint(meal->food.cell),
                    1 - 0.6 * view.fraction() * view.fraction());
        }
    }
    for (const Food& food : view.field.foods()) {
        const bool pops = food.servedAt > 0 && !view.reducedMotion;
        const double toGo = food.hoppedAt == view.field.steps() ? 1 - easeOut(view.fraction()) : 0;
        if (food.kind != FoodKind::Berry) {
            paintAt(food, toPoint(food.cell) - toPoint(offset(food.heading)) * toGo,
                    pops ? easeOutBack(view.timeSince(food.servedAt)) : 1);
        }
    }
}

void FieldScene::paintRollers(QPainter& painter, const View& view) {
    const double spin = view.reducedMotion ? 0 : 50 * (view.field.steps() + view.fraction());
    const int angle = qRound(spin / 360 * rollerAngles) % rollerAngles;
    for (const Roller& roller : view.field.rollers()) {
        const double toGo = roller.hasMoved ? 1 - view.fraction() : 0;
        paintPiece(painter,
                   spriteOf(Piece::Roller, static_cast<int>(roller.turn) * rollerAngles + angle),
                   toPoint(roller.cell) - toPoint(offset(roller.heading)) * toGo, 1);
    }
}

void FieldScene::paintPortals(QPainter& painter, const Maze& maze) {
    for (const Cell cell : maze.cellsOf(Terrain::Portal)) {
        spriteOf(Piece::Portal, maze[cell].mark).copyTo(painter, layout_.rectOf(cell).topLeft());
    }
}

/// Copying tiles takes a fraction of the time that Qt needs to fill a translucent rectangle.
void FieldScene::paintShallows(QPainter& painter, const QRect& shallows, const QRect& shore) {
    const Sprite& water = spriteOf(Piece::PaleWater, 0);
    for (const QRect& part : QRegion(shallows) - shore) {
        layout_.forEachCellIn(part, [&](Cell cell) {
            water.at(layout_.rectOf(cell).topLeft()).copyWithin(painter, part);
        });
    }
    for (const QRect& part : QRegion(shore + (QMargins() + (layout_.cell / 12 + 1))) - shore) {
        painter.fillRect(part, QColor(0xE6F6FF));
    }
}

void FieldScene::paint(QPainter& painter, QSize size, const GridLayout& layout, const View& view,
                       const Theme& theme) {
    if (std::exchange(layout_, layout).cell != layout.cell) {
        sprites_.clear();
    }
    const Field& field = view.field;
    const QPixmap& ground =
        ground_.get({size, layout, theme.isDark, view.world, std::string(view.mazeId)},
                    [&] { return paintMaze(size, layout, field.maze(), view.world, theme); });
    addStills(view);
    std::vector<Serpent> serpents;
    for (int index = 0; const Snake& snake : field.snakes()) {
        serpents.push_back(poseOf(view, index));
        if (!snake.outAt) {
            serpent_.settle(stills_, layout, serpents.back(), coloursOf(snake, index, theme));
        }
        ++index;
    }
    const std::optional<Tide> tide = tideOf(layout, view);
    if (tide) {
        addDeepWater(tide->shallows);
    }
    stills_.paint(painter, ground, layout);

    painter.save();
    if (tide && tide->shallows != layout.rect()) { // What moves cannot be seen in deep water.
        painter.setClipRect(tide->shallows, Qt::IntersectClip);
    }
    paintOpeningGates(painter, view);
    paintFoods(painter, view);
    const bool wraps = field.maze().wraps();
    for (int index = 0; const Serpent& serpent : serpents) {
        const Snake& snake = field.snake(index);
        const PainterScope scope(painter);
        painter.setOpacity(
            snake.outAt ? 0.7 * clamp01(1 - view.timeSince(*snake.outAt) / timeToFade) : 1);
        if (painter.opacity() > 0) {
            serpent_.paint(painter, layout, serpent, coloursOf(snake, index, theme), wraps);
        }
        ++index;
    }
    paintRollers(painter, view);
    paintPortals(painter, field.maze());
    painter.restore();

    if (tide) {
        paintShallows(painter, tide->shallows, tide->shore);
    }
    const PainterScope scope(painter);
    layout.useCellUnits(painter);
    for (int index = 0; index < field.snakeCount(); ++index) {
        paintHeadEffects(painter, view, index);
    }
}

} // namespace quartet::snake
