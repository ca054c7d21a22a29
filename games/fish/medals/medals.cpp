#include "games/fish/medals/medals.h"

#include "common/ui/graphics/painting.h"
#include "games/fish/art/fish_art.h"
#include "games/fish/art/fruit_art.h"
#include "games/fish/art/hazard_art.h"
#include "games/fish/medals/feats.h"
#include "games/fish/rules/journey.h"

namespace quartet::fish {
namespace {

using namespace emblems;

/// Shows the sea for `radius` around the origin, and whatever reaches beyond.
Paint onCanvas(double radius, const std::function<void(Canvas&)>& paint) {
    return [=](QPainter& painter) {
        const QRect square = usePixels(painter);
        painter.translate(square.topLeft());
        SpriteCache<SpriteKey> sprites;
        Canvas canvas(painter, {square.size(), squareOf(radius)}, sprites);
        paint(canvas);
    };
}

Paint fish(const Looks& looks, double facing = 1) {
    return onCanvas(46 * looks.size, [=](Canvas& canvas) {
        paintFish(canvas, {.position = {10 * facing * looks.size, 0}, .facing = facing, .tailFacing = facing},
                  looks);
    });
}

Paint parent(std::size_t seat, int load = 0) {
    return fish(parentLooks({.position = {}, .load = load}, seat), seat == 0 ? 1 : -1);
}

Paint fruit(FruitKind kind) {
    return onCanvas(14, [kind](Canvas& canvas) { paintFruit(canvas, kind, {}); });
}

Paint hazard(HazardKind kind) {
    return [kind](QPainter& painter) { paintPortrait(painter, kind, squareOf(0.5)); };
}

void heart(QPainter& painter) {
    painter.scale(0.05, 0.05);
    paintHeart(painter, 10);
}

} // namespace

void Medals::paintMother(QPainter& painter) {
    parent(0)(painter);
}

QList<Medal> Medals::list() {
    using enum Medal::Metal;
    const Paint orange = fruit(FruitKind::Orange);
    const Paint grown = fish(babyLooks(0, 1));
    return {
        {"big-mouthful", Bronze, {feat::load, Journey::fullLoad}, tr("Big Mouthful"),
         tr("Bring the baby 12 fruits at once. Not in Classic."),
         ring(QList<Paint>(Journey::fullLoad, orange), 0.4, 0.18) + Emblem{{parent(0, 12), 0.6}}},
        {"true-blue", Bronze, {feat::multiplier, Journey::highestMultiplier}, tr("True Blue"),
         tr("Collect blue fruit until your load is worth ×4."),
         {{fruit(FruitKind::Blue), 0.6, {-0.1, -0.12}}, {sign("×4"), 0.5, {0.1, 0.18}}}},
        {"bodyguard", Bronze, {feat::repelled}, tr("Bodyguard"),
         tr("Dash at the hunter to drive it off."),
         {{hazard(HazardKind::Hunter), 0.95, {-0.1, 0}}, {bolt, 0.4, {0.3, -0.12}}}},
        {"all-grown-up", Silver, {feat::raised}, tr("All Grown Up"),
         tr("Raise the baby through the eight tides of a journey."), {{grown, 0.85}}},
        {"not-a-scratch", Gold, {feat::unhurt}, tr("Not a Scratch"),
         tr("Raise the baby without losing a heart."),
         Emblem{{rays, 1.1}} + ring({heart, heart, heart}, 0.21, 0.38)},
    };
}

} // namespace quartet::fish
