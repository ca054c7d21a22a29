#include "games/sokoban/medals/medals.h"

#include "games/sokoban/art/keeper_art.h"
#include "games/sokoban/art/warehouse_art.h"
#include "games/sokoban/medals/feats.h"

namespace quartet::sokoban {
namespace {

using namespace emblems;

void crate(QPainter& painter) {
    paintCrate(painter, CrateState::Loose);
}

void placed(QPainter& painter) {
    paintCrate(painter, CrateState::Placed);
}

void goal(QPainter& painter) {
    painter.rotate(45);
    strokeRounded(painter, {-0.38, -0.38, 0.76, 0.76}, 0.08, QPen(QColor(gold), 0.1));
    fillRounded(painter, {-0.14, -0.14, 0.28, 0.28}, 0.04, QColor(gold));
}

Paint keeper(const KeeperPose& pose) {
    return [pose](QPainter& painter) { paintKeeper(painter, pose); };
}

} // namespace

QList<Medal> Medals::list() {
    using enum Medal::Metal;
    return {
        {"first-delivery",
         Bronze,
         {feat::solved},
         tr("First Delivery"),
         tr("Solve a level."),
         {{placed, 0.7}}},
        {"one-step-back",
         Bronze,
         {feat::offGoal},
         tr("One Step Back"),
         tr("Push a crate off a goal, and still solve the level."),
         {{goal, 0.34, {0.25, 0.1}},
          {crate, 0.46, {-0.15, 0.1}},
          {arrow, 0.28, {0.02, -0.28}, 180}}},
        {"scenic-route",
         Bronze,
         {feat::pushWays, 4},
         tr("Scenic Route"),
         tr("Push one crate all four ways, and solve the level."),
         {{crate, 0.44},
          {arrow, 0.2, {0.35, 0}},
          {arrow, 0.2, {0, 0.35}, 90},
          {arrow, 0.2, {-0.35, 0}, 180},
          {arrow, 0.2, {0, -0.35}, 270}}},
        {"new-ground",
         Bronze,
         {feat::otherCrates, 3},
         tr("New Ground"),
         tr("Solve a drawn or imported level of 3 crates or more."),
         {{crate, 0.54, {-0.08, 0.08}}, {glyph(Glyph::Pencil), 0.52, {0.16, -0.14}}}},
        {"tidy-worker",
         Silver,
         {feat::threeStars, 12},
         tr("Tidy Worker"),
         tr("Earn three stars in 12 of Quartet’s levels."),
         {{placed, 0.46, {0, 0.17}}, {threeStars, 0.72, {0, -0.22}}}},
        {"never-ending",
         Silver,
         {feat::endless, 3},
         tr("Never-Ending"),
         tr("Solve an Endless level of each difficulty."),
         {{crate, 0.46, {0, 0.17}}, {sign("∞"), 0.56, {0, -0.22}}}},
        {"foreman",
         Silver,
         {feat::medium, 10},
         tr("Foreman"),
         tr("Solve 10 of the medium levels."),
         {{crate, 0.46, {0.21, 0.05}},
          {keeper({.facing = Direction::Right, .lean = 1}), 0.6, {-0.2, 0}}}},
        {"sure-footed",
         Silver,
         {feat::fewestMoves},
         tr("Sure-Footed"),
         tr("Solve a medium or hard level in the fewest moves."),
         {{keeper({.facing = Direction::Right, .stride = 1}), 0.7, {-0.08, 0.04}},
          {glyph(Glyph::Tick, 0x7BE495), 0.42, {0.25, -0.08}}}},
        {"heavy-lifter",
         Gold,
         {feat::hard, 18},
         tr("Heavy Lifter"),
         tr("Solve 18 of the hard levels."),
         {{crate, 0.38, {-0.18, 0.15}}, {crate, 0.38, {0.18, 0.15}}, {placed, 0.38, {0, -0.2}}}},
        {"crate-master",
         Gold,
         {feat::expert, 3},
         tr("Crate Master"),
         tr("Solve 3 of the expert levels."),
         {{rays, 1.1}, {keeper({.cheer = 1}), 0.66, {0, 0.13}}, {crown, 0.32, {0, -0.3}}}},
    };
}

} // namespace quartet::sokoban
