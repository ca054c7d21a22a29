#include "games/fish/medals/medals.h"

#include "common/ui/graphics/painting.h"
#include "games/fish/art/deep_creature_art.h"
#include "games/fish/art/fish_art.h"
#include "games/fish/art/fruit_art.h"
#include "games/fish/art/hazard_art.h"
#include "games/fish/medals/feats.h"
#include "games/fish/rules/gifts.h"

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
        paintFish(
            canvas,
            {.position = {10 * facing * looks.size, 0}, .facing = facing, .tailFacing = facing},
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

void clam(QPainter& painter) {
    painter.scale(1 / 70.0, 1 / 70.0);
    paintClam(painter, 1);
}

void waves(QPainter& painter) {
    for (const double radius : {0.22, 0.35, 0.48}) {
        painter.setPen(QPen(withAlpha(QColor(0x8FF0FF), 1.3 - 2 * radius), 0.025));
        painter.drawEllipse(QPointF(), radius, radius);
    }
}

void kelp(QPainter& painter) {
    for (const double x : {-0.34, -0.12, 0.14, 0.35}) {
        QPainterPath stalk({x, 0.5});
        stalk.cubicTo(x - 0.16, 0.2, x + 0.16, -0.1, x, std::abs(x) / 2 - 0.46);
        painter.strokePath(stalk, roundPen(QColor(0x3FAE6A), 0.075));
    }
}

void present(QPainter& painter) {
    fillRounded(painter, {-0.38, -0.1, 0.76, 0.56}, 0.06, QColor(0xD9478A));
    fillRounded(painter, {-0.45, -0.24, 0.9, 0.22}, 0.06, QColor(0xFF74AE));
    painter.fillRect(QRectF(-0.08, -0.24, 0.16, 0.7), QColor(gold));
    for (const double side : {-1, 1}) {
        QPainterPath bow({0, -0.26});
        bow.cubicTo(0.15 * side, -0.68, 0.6 * side, -0.3, 0, -0.26);
        painter.strokePath(bow, roundPen(QColor(gold), 0.075));
    }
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
        {"big-mouthful",
         Bronze,
         {feat::largestMeal, 12},
         tr("Big Mouthful"),
         tr("Bring the baby 12 fruits at once."),
         ring(QList<Paint>(12, orange), 0.4, 0.18) + Emblem{{parent(0, 12), 0.6}}},
        {"bodyguard",
         Bronze,
         {feat::sharksRepelled},
         tr("Bodyguard"),
         tr("Dash at the shark to drive it off."),
         {{hazard(HazardKind::Hunter), 0.95, {-0.06, 0.08}}, {bolt, 0.36, {0.18, -0.26}}}},
        {"family-day",
         Bronze,
         {feat::raisedByTwo},
         tr("Family Day"),
         tr("Raise the baby with a second player. Calm will do."),
         {{parent(0), 0.46, {-0.23, 0}},
          {parent(1), 0.46, {0.23, 0}},
          {fish(babyLooks(0, 0.2)), 0.3, {0, 0.3}},
          {heart, 0.26, {0, -0.28}}}},
        {"pearl-diver",
         Bronze,
         {feat::pearls},
         tr("Pearl Diver"),
         tr("Wake a clam in the Kelp Deep, and catch its pearl."),
         {{clam, 0.8, {0, 0.12}}, {fruit(FruitKind::Pearl), 0.4, {0, -0.2}}}},
        {"chain-reaction",
         Silver,
         {feat::longestChain, 8},
         tr("Chain Reaction"),
         tr("Open 8 buds in one chain with your waves."),
         Emblem{{waves, 0.9}, {orange, 0.26}} + ring(QList<Paint>(5, orange), 0.32, 0.2)},
        {"all-grown-up",
         Silver,
         {feat::raised},
         tr("All Grown Up"),
         tr("Raise the baby in Journey or Together."),
         {{grown, 0.85}}},
        {"wake-up-call",
         Silver,
         {feat::morayDodged},
         tr("Wake-Up Call"),
         tr("Wake a moray, and lose no heart in that tide."),
         {{hazard(HazardKind::Moray), 0.85, {-0.06, 0.08}}, {sign("!"), 0.3, {0.2, -0.26}, 12}}},
        {"gifted",
         Silver,
         {feat::gifts, static_cast<int>(allGifts.size())},
         tr("Gifted"),
         tr("Choose every gift, over several journeys."),
         {{present, 0.66}}},
        {"deep-diver",
         Gold,
         {feat::raisedInKelp},
         tr("Deep Diver"),
         tr("Raise the baby in the Kelp Deep, in Journey or Together."),
         {{kelp, 1}, {grown, 0.72}}},
        {"starry-sea",
         Gold,
         {feat::threeStars, 12},
         tr("Starry Sea"),
         tr("Earn three stars in 12 different tides."),
         {{parent(0), 0.62, {0, 0.18}}, {threeStars, 0.72, {0, -0.2}}}},
    };
}

} // namespace quartet::fish
