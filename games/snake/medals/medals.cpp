#include "games/snake/medals/medals.h"

#include "games/shared/snakes/serpent_emblem.h"
#include "games/snake/art/feast_art.h"
#include "games/snake/art/piece_art.h"
#include "games/snake/art/skins.h"
#include "games/snake/medals/feats.h"

namespace quartet::snake {
namespace {

using namespace emblems;

Paint food(FoodKind kind) {
    return [kind](QPainter& painter) { paintFood(painter, kind); };
}

Paint snake(std::string_view way, int skin = 0) {
    return serpentEmblem(way, skinOf(skin));
}

void portal(QPainter& painter) {
    paintPortal(painter, 0);
}

void key(QPainter& painter) {
    paintKey(painter, 0);
}

} // namespace

QList<Medal> Medals::list() {
    using enum Medal::Metal;
    using enum FoodKind;
    return {
        {"apple-picker",
         Bronze,
         {feat::meals, 10},
         tr("Apple Picker"),
         tr("Eat 10 times in one game of Walls or Wrap."),
         {{food(Apple), 0.8}}},
        {"world-tour",
         Bronze,
         {feat::edgesCrossed, 4},
         tr("World Tour"),
         tr("Leave by all four edges in one game of Wrap."),
         {{snake("rurr"), 0.48},
          {arrow, 0.2, {0.36, 0}},
          {arrow, 0.2, {0, 0.34}, 90},
          {arrow, 0.2, {-0.36, 0}, 180},
          {arrow, 0.2, {0, -0.34}, 270}}},
        {"taster",
         Bronze,
         {feat::kindsOfFood, 5},
         tr("Taster"),
         tr("Eat all five kinds of food in one Feast."),
         ring({food(Apple), food(Golden), food(Ice), food(Mushroom), food(Ghost)}, 0.29, 0.36)},
        {"tail-chaser",
         Bronze,
         {feat::tailChase, 8},
         tr("Tail Chaser"),
         tr("On the lawn, grow 8 long and step where your tail just was."),
         {{snake("rrddlluu"), 0.7}}},
        {"quick-bites",
         Silver,
         {feat::combo, 5},
         tr("Quick Bites"),
         tr("Eat fast enough for a ×5 combo in a Feast."),
         {{food(Golden), 0.6, {-0.1, -0.1}}, {sign("×5"), 0.5, {0.1, 0.18}}}},
        {"long-tail",
         Silver,
         {feat::length, 60},
         tr("Long Tail"),
         tr("Grow 60 long in Walls or Wrap."),
         {{snake("rrrrullluurrr"), 0.7}}},
        {"traveller",
         Silver,
         {feat::worlds, 5},
         tr("Traveller"),
         tr("Win a level in each world of the campaign."),
         {{portal, 0.66}, {key, 0.62}}},
        {"party-animal",
         Silver,
         {feat::partyWin},
         tr("Party Animal"),
         tr("Win a party that has a hard bot in it."),
         {{snake("uuu", 1), 0.5, {-0.24, 0.2}},
          {snake("uuu", 2), 0.5, {0.24, 0.2}},
          {snake("uuu"), 0.66, {0, 0.18}},
          {crown, 0.32, {0, -0.29}}}},
        {"star-gardener",
         Gold,
         {feat::threeStars, 30},
         tr("Star Gardener"),
         tr("Earn three stars in 30 levels of the campaign."),
         {{paintMouse, 0.62, {0, 0.18}}, {threeStars, 0.72, {0, -0.2}}}},
        {"full-house",
         Gold,
         {feat::fullLawn},
         tr("Full House"),
         tr("Fill a whole lawn. A small one will do."),
         {{rays, 1.1}, {snake("uuuurrrdddlluurd"), 0.68}}},
    };
}

} // namespace quartet::snake
