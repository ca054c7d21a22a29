#include "games/fish/art/family.h"

#include "games/fish/art/fish_art.h"
#include "games/fish/art/fruit_art.h"
#include "games/fish/rules/journey.h"

#include <QtMath>

namespace quartet::fish {
namespace {

/// Close to a parent, the baby is drawn this much lower, so that neither hides the other.
constexpr double nestlingDrop = 25;
constexpr double nestlingReach = 60;
constexpr double seaBedLevel = worldHeight - 20;
/// Each fish has a seed of its own, or they would blink together.
constexpr std::uint64_t babySeed = 2;
constexpr QRgb starvingColour = 0xFF5A52;

void sink(Pose& pose, double depth) {
    pose.position.y += std::clamp(seaBedLevel - pose.position.y, 0.0, depth);
}

/// The ring around the baby shrinks as it starves, from green through yellow to a throbbing red.
void paintHungerRing(Canvas& canvas, Point centre, double radius, double hunger, double seconds) {
    const bool isAlarming = hunger >= alarmingHunger;
    const double width = isAlarming ? 6 + std::sin(seconds * 9) : 5;
    const QRgb colour = hunger < alarmingHunger / 2 ? 0x8CF5B0 : 0xFFD95E;
    canvas.arc(centre, qRound(radius), 1, 8, withAlpha(0x0A1230, 0.55));
    canvas.arc(centre, qRound(radius), 1 - hunger, width, isAlarming ? starvingColour : colour);
}

/// Where nothing starves, a ring of hearts fills instead, until the baby grows.
void paintGrowthRing(Canvas& canvas, Point centre, double radius, double progress) {
    constexpr int hearts = 12;
    for (int heart = 0; heart < hearts; ++heart) {
        const Point place =
            centre + polar(fullTurn * (heart + 0.5) / hearts - fullTurn / 4, radius);
        const double filled = clamp01(progress * hearts - heart);
        if (filled < 0.3) {
            canvas.dot(place, 2, 0xFFC2D4, 0.9);
        } else {
            canvas.heart(place, 6 * filled);
        }
    }
}

/// Whoever watches a parent cannot see the ring, so the way to a starving baby is shown there.
void paintWayBack(Canvas& canvas, Point parent, Point baby, double seconds) {
    if (areWithin(parent, baby, 130)) {
        return;
    }
    const Point way = baby - parent;
    const Point place = parent + withLength(way, 62 + 4 * std::sin(seconds * 9));
    canvas.draw(place, 1, [way](QPainter& painter) {
        painter.rotate(qRadiansToDegrees(std::atan2(way.y, way.x)));
        painter.setPen(roundPen(QColor(Qt::white), 2));
        painter.setBrush(QColor(starvingColour));
        painter.drawPolygon(QPolygonF{{13, 0}, {-8, 11}, {-3, 0}, {-8, -11}});
    });
}

/// A starving baby thinks of fruit.
void paintWish(Canvas& canvas, Point head, double opacity) {
    const bool isLeft = head.x > canvas.visible().right() - 70;
    const bool isBelow = head.y < canvas.visible().top() + 80;
    const Point way{isLeft ? -1.0 : 1.0, isBelow ? 1.0 : -1.0};
    const Point middle = head + Point{way.x * 36, way.y * 52};
    canvas.stamp({SpriteKey::Kind::Wish, isLeft ? 1 : 0, isBelow ? 1U : 0U}, squareOf(30), middle,
                 opacity, [way](QPainter& painter) {
                     painter.scale(way.x, -way.y);
                     fillEllipse(painter, {}, 19, 17, QColor(Qt::white));
                     fillCircle(painter, {-15, 19}, 4, QColor(Qt::white));
                     fillCircle(painter, {-21, 26}, 2.4, QColor(Qt::white));
                 });
    paintFruit(canvas, FruitKind::Orange, middle + Point{0, 1}, 1, opacity);
}

/// Its stars, its magnet, and how soon it can dash again.
void paintTokens(Canvas& canvas, const Parent& parent, const Traits& traits, Point place,
                 double seconds) {
    const int stars = parent.multiplier - 1;
    for (int star = 0; star < stars; ++star) {
        const double angle = (star - (stars - 1) / 2.0) * 0.42 - fullTurn / 4;
        paintFruit(canvas, FruitKind::Blue,
                   place + polar(angle, 45 + 2 * std::sin(seconds * 4 + star)), 0.67);
    }
    constexpr int rays = 20;
    for (int ray = 0; ray < rays && parent.magnet > 0; ++ray) {
        const double inwards = std::fmod(seconds * 0.8 + (ray % 2 + 0.5) / 2, 1);
        canvas.dot(place + polar(fullTurn * ray / rays, Journey::magnetReach * (1 - 0.7 * inwards)),
                   2, colourOf(FruitKind::Magnet),
                   clamp01(parent.magnet) * std::sin(inwards * fullTurn / 2));
    }
    for (int spark = 0; spark < 3 && parent.dazed > 0; ++spark) {
        const Point orbit = polar(seconds * 8 + fullTurn * spark / 3, 20);
        canvas.spark(place + Point{orbit.x, orbit.y / 3 - 32}, 6, 0xFFE56A);
    }
    if (parent.untilDash > 0) {
        const double rested = 1 - parent.untilDash / traits.dashRestSeconds;
        constexpr int pips = 5;
        for (int pip = 0; pip < pips; ++pip) {
            canvas.dot(place + Point{7.0 * (pip - 2), 36}, 2, 0xCFF7FF,
                       rested * (pips + 1) > pip + 1 ? 1 : 0.25);
        }
    }
}

void paintParent(Canvas& canvas, const Sight& sight, std::size_t seat, const Pose& pose,
                 double glow, double seconds) {
    const Parent& parent = sight.parents.at(seat);
    const Looks looks = parentLooks(parent, seat);
    canvas.glow(pose.position, 56,
                parentLooks({.position = {}, .multiplier = parent.multiplier}, seat).colour.rgb(),
                0.26 + 0.2 * glow + 0.03 * std::min(parent.load, Journey::fullLoad));
    for (int echo = 1; echo <= 3 && parent.dashing > 0; ++echo) {
        canvas.glow(pose.position - parent.heading * (26.0 * echo), 34 - 6 * echo, 0xE9FDFF,
                    0.9 - 0.2 * echo);
    }
    paintFish(canvas, pose, looks);
    paintTokens(canvas, parent, sight.traits, pose.position, seconds);
}

bool isHunted(const Sight& sight) {
    return std::ranges::any_of(sight.hazards, [](const Hazard& hazard) {
        return hazard.kind == HazardKind::Hunter && hazard.phase != Hazard::Phase::Leaving;
    });
}

/// Marks the depth below which the baby is safe.
void paintCover(Canvas& canvas) {
    constexpr int gap = 20;
    for (int x = gap / 2; x < journeyWidth; x += gap) {
        canvas.dot({static_cast<double>(x), hidingDepth}, 1.5, 0xC8FFF0, 0.8);
    }
}

} // namespace

Family::Family(const Sight& sight)
    : baby_(sight.baby.position, babySeed), growth_(sight.baby.growth), hunger_(sight.baby.hunger),
      progress_(sight.progress) {
    for (const Parent& parent : sight.parents) {
        parents_.emplace_back(parent.position, 1 + 2 * parents_.size(),
                              std::copysign(1, parent.heading.x));
    }
}

void Family::follow(const Sight& sight) {
    for (std::size_t seat = 0; seat < parents_.size(); ++seat) {
        const Parent& parent = sight.parents.at(seat);
        const Point ahead = parent.position + atMost(parent.velocity * 0.15, 35);
        const bool gapes = std::ranges::any_of(sight.fruits, [ahead](const Fruit& fruit) {
            return fruit.ripe && areWithin(fruit.position, ahead, 46);
        });
        parents_[seat].follow(
            parent.position, parent.position + parent.velocity * classic.motherTimeConstant, gapes);
    }
    const Baby& baby = sight.baby;
    const Parent& nearest = sight.parents.at(nearestParent(sight, baby.position));
    baby_.follow(baby.position, baby.position + baby.velocity * classic.babyTimeConstant,
                 nearest.load > 0 && areWithin(nearest.position, baby.position, 120));
    growth_ = std::lerp(growth_, baby.growth, 0.08);
    progress_ = std::min(sight.progress, progress_ + stepSeconds / 2);
    hunger_ = std::max(baby.hunger, hunger_ - 4 * stepSeconds);

    for (const Event& event : sight.events) {
        Swimmer& parent = parents_.at(nearestParent(sight, event.where));
        if (event.kind == Event::Kind::Ate || event.kind == Event::Kind::Treated) {
            parent.swallow();
        } else if (event.kind == Event::Kind::Fed || event.kind == Event::Kind::Grew) {
            baby_.rejoice();
        } else if (event.kind == Event::Kind::Raised || event.kind == Event::Kind::Repelled) {
            parent.rejoice();
        } else if (event.kind == Event::Kind::Hatched) {
            baby_ = {baby.position, babySeed};
            growth_ = 0;
        }
    }
}

Pose Family::babyPose(double fraction) const {
    Pose baby = baby_.pose(fraction);
    double nearness = 0;
    for (const Swimmer& parent : parents_) {
        nearness =
            std::max(nearness, 1 - squaredDistance(baby.position, parent.pose(fraction).position) /
                                       (nestlingReach * nestlingReach));
    }
    sink(baby, nestlingDrop * (1 + growth_) * nearness * nearness);
    return baby;
}

Moment Family::momentAt(double fraction) const {
    Moment moment{.baby = babyPose(fraction).position};
    for (const Swimmer& parent : parents_) {
        moment.parents.push_back(parent.pose(fraction).position);
    }
    return moment;
}

void Family::paint(Canvas& canvas, const Sight& sight, const Moment& moment, double fraction,
                   double glow, double fainting) const {
    const double seconds = moment.reducedMotion ? 0 : moment.seconds;
    if (isHunted(sight)) {
        paintCover(canvas);
    }
    for (std::size_t seat = 0; seat < parents_.size(); ++seat) {
        paintParent(canvas, sight, seat, parents_[seat].pose(fraction), glow, seconds);
    }

    Pose baby = babyPose(fraction);
    sink(baby, 22 * fainting);
    baby.pitch = std::lerp(baby.pitch, 0.6, fainting);
    baby.blink = std::max(baby.blink, clamp01(fainting * 2));
    Looks looks = babyLooks(hunger_, growth_);
    looks.isAfraid = sight.shielded > 0 || (isHunted(sight) && !isHidden(sight.baby));
    const bool isEnding = sight.stage && sight.stage->isEnding;
    canvas.glow(baby.position, 40 + 8 * qRound(3 * growth_), 0xFF9470,
                (0.3 + 0.3 * glow) * (1 - hunger_));
    if (sight.hasHunger && fainting == 0 && !isEnding) {
        paintHungerRing(canvas, baby.position, 33 + 25 * growth_, hunger_, seconds);
    } else if (!sight.hasHunger && sight.progress < 1 && !isEnding) {
        paintGrowthRing(canvas, baby.position, 35 + 25 * growth_, progress_);
    }
    paintFish(canvas, baby, looks, isHunted(sight) && isHidden(sight.baby) ? 0.55 : 1);
    if (fainting > 0) {
        return;
    }
    paintWish(canvas, baby.position, clamp01((hunger_ - alarmingHunger) * 40));
    for (const Point parent : moment.parents) {
        canvas.bubble(parent, 50, clamp01(2 * sight.shielded));
        if (isStarving(sight)) {
            paintWayBack(canvas, parent, baby.position, seconds);
        }
    }
}

} // namespace quartet::fish
