#include "games/fish/ui/help.h"

#include "common/ui/input/key_map.h"
#include "games/fish/art/scene.h"
#include "games/fish/rules/journey.h"
#include "games/fish/ui/tutorial.h"

namespace quartet::fish {
namespace {

constexpr QRectF closeUp(360, 262, 240, 160);

/// A posed moment of the given tide, with the mother on the left and the baby on the right.
Sight pose(int tide) {
    Sight sight{.seconds = 20, .stage = Stage{tide, false, 20 * stepsPerSecond}};
    sight.parents.push_back({.position = {428, 330}});
    sight.baby = {.position = {530, 345}, .velocity = {-40, 0}, .growth = tide / 8.0};
    return sight;
}

Fruit ripe(FruitKind kind, Point place) {
    return {.kind = kind, .position = place, .diameter = classic.reef.ripeDiameter, .ripe = true};
}

Sight feeding() {
    Sight sight = pose(1);
    sight.parents.front().load = 3;
    sight.baby.hunger = 0.35;
    sight.fruits = {ripe(FruitKind::Orange, {482, 290}), ripe(FruitKind::Orange, {570, 284})};
    return sight;
}

Sight laden() {
    Sight sight = pose(2);
    sight.parents.front() = {.position = {450, 340}, .load = 10, .multiplier = 3};
    sight.baby.position = {0, 0};
    sight.fruits = {ripe(FruitKind::Blue, {520, 335}), ripe(FruitKind::Orange, {562, 305})};
    return sight;
}

Sight meeting(HazardKind kind, int tide) {
    Sight sight = pose(tide);
    sight.baby.position = {0, 0};
    sight.parents.front().position.x = 420;
    sight.hazards.push_back({kind,
                             {kind == HazardKind::Jellyfish ? 535.0 : 505.0, 322},
                             {-60, 0},
                             Hazard::Phase::Roaming,
                             5,
                             5});
    return sight;
}

Sight gifts() {
    Sight sight = pose(5);
    sight.parents.front().position.y = 355;
    sight.baby.position = {0, 0};
    sight.fruits = {ripe(FruitKind::Magnet, {462, 295}), ripe(FruitKind::Hourglass, {515, 322}),
                    ripe(FruitKind::Heart, {566, 298})};
    return sight;
}

Sight together() {
    Sight sight = pose(7);
    sight.parents = {{.position = {418, 310}, .load = 4},
                     {.position = {542, 306}, .heading = {-1, 0}, .load = 2}};
    sight.baby = {.position = {484, 362}, .growth = 0.2};
    sight.hasHunger = false;
    return sight;
}

auto pictureOf(const Sight& sight) {
    return [sight](QPainter& painter, QSize size, const Theme& /*theme*/) {
        Scene scene(Journey(Voyage::Alone, Difficulty::Medium, 1).reef(), sight, closeUp);
        // Time enough for every fish to face its way.
        for (int step = 0; step < stepsPerSecond; ++step) {
            scene.follow(sight);
        }
        scene.paint(painter, size, {.reducedMotion = true});
    };
}

} // namespace

QList<HelpSection> Help::sections(const KeyMap& keys) {
    const auto advice = [](HazardKind kind) {
        return tr("%1: %2").arg(Tutorial::nameOf(kind), Tutorial::adviceOn(kind));
    };
    const auto dashKey = [&keys](KeySet set) { return keys.label(SteeringKey{set}.id()); };
    return {
        {tr("Feed your baby"),
         tr("Swim into floating fruit, then touch the baby before the ring around it runs out. If "
            "it does, a journey loses one of its three hearts, and Classic ends. Eight tides raise "
            "the baby. Calm has no hunger and no danger."),
         pictureOf(feeding()), keys.steeringHint(tr("or the pointer"))},
        {tr("Push your luck"),
         tr("On a journey you can carry twelve. Each is worth 10 points more than the last, and "
            "stars multiply the load up to four times, but it slows you down. In Classic each "
            "scores 10, and a star doubles the load."),
         pictureOf(laden())},
        {tr("Dash past danger"),
         QStringList{advice(HazardKind::Jellyfish), advice(HazardKind::Current),
                     advice(HazardKind::Puffer)}
             .join('\n'),
         pictureOf(meeting(HazardKind::Jellyfish, 3)),
         {{{dashKey(KeySet::First)}, tr("or click to dash")}}},
        {tr("Later in the day"), advice(HazardKind::Hunter) + '\n' + advice(HazardKind::Angler),
         pictureOf(meeting(HazardKind::Angler, 6))},
        {tr("Gifts"),
         tr("Now and then a pearl rises. The magnet draws fruit to you, the hourglass slows hunger "
            "and hazards, and the heart gives one back."),
         pictureOf(gifts())},
        {tr("Together"),
         tr("The pointer or the first set of keys leads the mother, and the second set the striped "
            "father. They share the baby, the hearts and the score."),
         pictureOf(together()),
         {{keys.steeringLabels(KeySet::Second), tr("father")},
          {{dashKey(KeySet::Second)}, tr("his dash")}}}};
}

} // namespace quartet::fish
