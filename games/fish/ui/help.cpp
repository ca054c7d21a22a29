#include "games/fish/ui/help.h"

#include "common/ui/input/key_map.h"
#include "games/fish/art/scene.h"
#include "games/fish/rules/journey.h"
#include "games/fish/rules/rules.h"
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
    sight.parents = {{.position = {542, 306}, .heading = {-1, 0}, .load = 4},
                     {.position = {418, 310}, .load = 2}};
    sight.baby = {.position = {484, 362}, .growth = 0.2};
    sight.hasHunger = false;
    return sight;
}

Sight calm() {
    Sight sight = feeding();
    sight.stage = Stage{4, false, 20 * stepsPerSecond};
    sight.baby.hunger = 0;
    sight.hasHunger = false;
    sight.fruits.push_back(ripe(FruitKind::Heart, {528, 296}));
    return sight;
}

Sight classicFeeding() {
    Sight sight = feeding();
    sight.stage.reset();
    return sight;
}

auto painterOf(const Sight& sight) {
    return [sight](QPainter& painter, QSize size, const Theme& /*theme*/) {
        Scene scene(Journey({}, 1).reef(), sight, closeUp);
        // Time enough for every fish to face its way.
        for (int step = 0; step < stepsPerSecond; ++step) {
            scene.follow(sight);
        }
        scene.paint(painter, size, {.reducedMotion = true});
    };
}

} // namespace

PaintPicture Help::pictureOf(std::string_view mode) {
    if (mode == journeyMode) {
        return painterOf(meeting(HazardKind::Jellyfish, 2));
    }
    if (mode == togetherMode) {
        return painterOf(together());
    }
    return painterOf(mode == calmMode ? calm() : classicFeeding());
}

QList<HelpSection> Help::sections(const KeyMap& keys) {
    const auto advice = [](HazardKind kind) {
        return tr("%1: %2").arg(Tutorial::nameOf(kind), Tutorial::adviceOn(kind));
    };
    return {
        {tr("Feed your baby"),
         tr("Catch fruit, and bring it to the baby before its ring runs out. If you are too late, "
            "you lose a heart; in Classic the game ends. After eight tides the baby is grown up. "
            "Calm has no hunger and no danger."),
         painterOf(feeding()), keys.steeringHint(tr("or the mouse"))},
        {tr("Carry more, score more"),
         tr("You can carry twelve fruits. Each is worth 10 points more than the last, but slows "
            "you down. Stars make them worth up to four times as much. In Classic each is worth "
            "10, and a star doubles that."),
         painterOf(laden())},
        {tr("Dash past danger"),
         QStringList{advice(HazardKind::Jellyfish), advice(HazardKind::Current),
                     advice(HazardKind::Puffer)}
             .join('\n'),
         painterOf(meeting(HazardKind::Jellyfish, 3)),
         {keys.hint(SteeringKey{}.id(), tr("or click to dash"))}},
        {tr("Later in the day"), advice(HazardKind::Hunter) + '\n' + advice(HazardKind::Angler),
         painterOf(meeting(HazardKind::Angler, 6))},
        {tr("Gifts"),
         tr("Now and then a gift floats up. The magnet pulls fruit to you, the hourglass slows "
            "down hunger and danger, and the heart gives you a heart back."),
         painterOf(gifts())},
        {tr("Together"),
         tr("The player on the left is the striped father. The player on the right is the mother, "
            "and may use the mouse instead. You share the baby, the hearts and the score."),
         painterOf(together()),
         {keys.steeringHint(KeySet::First, tr("Father")),
          keys.steeringHint(KeySet::Second, tr("Mother"))}}};
}

} // namespace quartet::fish
