#include "games/fish/art/scene.h"

#include "games/fish/art/ambience.h"
#include "games/fish/art/deep_art.h"
#include "games/fish/art/fruit_art.h"
#include "games/fish/art/gauges.h"
#include "games/fish/art/gift_art.h"
#include "games/fish/art/hazard_art.h"
#include "games/fish/art/star_art.h"

namespace quartet::fish {
namespace {

constexpr double lightChangeSeconds = 4;
/// The next tide's backdrop is begun this long before it is needed.
constexpr double foresightSeconds = 5;
constexpr double awardSeconds = 3;

void paintFocus(Canvas& canvas, Point place, double seconds) {
    constexpr int sparks = 8;
    for (int spark = 0; spark < sparks; ++spark) {
        canvas.spark(place +
                         polar(fullTurn * spark / sparks + seconds, 38 + 3 * std::sin(seconds * 5)),
                     5, 0xFFFFFF);
    }
}

/// Neither ink nor darkness hides it.
bool showsThrough(const Hazard& hazard) {
    return hazard.kind == HazardKind::MoonJelly ||
           (hazard.kind == HazardKind::Moray && hazard.phase != Hazard::Phase::Roaming);
}

} // namespace

Scene::Scene(Reef reef, Sight sight, std::optional<QRectF> closeUp)
    : reef_(std::move(reef)), closeUp_(closeUp), sight_(std::move(sight)), family_(sight_) {
    followHazards();
}

void Scene::rewind(Sight sight) {
    sight_ = std::move(sight);
    family_ = Family(sight_);
    hazards_.clear();
    followHazards();
    ghost_.reset();
    effects_ = {};
    starredAt_.reset();
}

Camera Scene::cameraFor(QSizeF size) const {
    return {size, closeUp_.value_or(wholeWorld(reef_.tuning().width))};
}

void Scene::follow(Sight sight) {
    sight_ = std::move(sight);
    family_.follow(sight_);
    followHazards();
    // The picture runs up to one step behind the rules.
    const double seconds = sight_.seconds - stepSeconds;
    for (const Event& event : sight_.events) {
        effects_.add(event, nearestParent(sight_, event.where), seconds);
        if (event.kind == Event::Kind::Starred) {
            starredAt_ = seconds;
        }
    }
    const bool isNight = daylightOf(sight_).glow > 0.5;
    for (const Parent& parent : sight_.parents) {
        if (parent.dashing > 0 || (isNight && length(parent.velocity) > 120)) {
            effects_.addWake(parent.position - withLength(parent.velocity, 34), parent.dashing > 0,
                             seconds);
        }
    }
}

void Scene::followGhost(const Sight& ghost) {
    if (!ghost_) {
        ghost_.emplace(ghost, sight_.seconds);
    }
    ghost_->follow(ghost, sight_.seconds);
}

void Scene::followHazards() {
    std::erase_if(hazards_, [this](const auto& entry) {
        return std::ranges::count(sight_.hazards, entry.first, &Hazard::id) == 0;
    });
    for (const Hazard& hazard : sight_.hazards) {
        Swimmer& swimmer =
            hazards_.try_emplace(hazard.id, hazard.position, 0, std::copysign(1, hazard.velocity.x))
                .first->second;
        const bool bites =
            hazard.phase == Hazard::Phase::Aiming || hazard.phase == Hazard::Phase::Striking;
        swimmer.follow(hazard.position, hazard.position + withLength(hazard.velocity, 60), bites);
    }
}

Lighting Scene::lighting() const {
    Lighting lighting{.now = &daylightOf(sight_)};
    if (!sight_.stage) {
        return lighting;
    }
    const Stage& stage = *sight_.stage;
    const std::size_t hour = hourOf(stage);
    if (stage.tide > sight_.firstTide && !stage.isEnding) {
        lighting.before = &daylightOf(sight_.reef, hour + tidesToRaise - 1);
        lighting.change = clamp01(stage.seconds() / lightChangeSeconds);
    }
    // Without hunger, one large meal may end the tide.
    const bool isNearItsEnd = stage.seconds() > stage.length() * stepSeconds - foresightSeconds ||
                              (!sight_.hasHunger && sight_.progress > 0.5 && lighting.change == 1);
    const bool goesOn = !closeUp_ && (isWholeJourney(sight_) || stage.tide < sight_.lastTide);
    if (isNearItsEnd && goesOn) {
        lighting.next = &daylightOf(sight_.reef, hour + 1);
    }
    return lighting;
}

void Scene::paint(QPainter& painter, QSize size, const Frame& frame, std::optional<Point> focus) {
    const Camera camera = cameraFor(size);
    if (!scenery_ || scenery_->size() != size) {
        scenery_.emplace(reef_, sight_.reef, size, camera);
        sprites_.clear();
    }
    const double lag = (1 - frame.fraction) * stepSeconds;
    const double sinceEnd = frame.phase == Phase::Over ? toSeconds(frame.sinceStep) : 0;
    const double fainting = sight_.outcome == Outcome::Lost ? easeOut(sinceEnd) : 0;
    Moment moment = family_.momentAt(frame.fraction);
    moment.seconds = sight_.seconds - lag + sinceEnd;
    moment.reducedMotion = frame.reducedMotion;
    const double swaying = frame.reducedMotion ? 0 : sight_.seconds - lag;
    Lighting light = lighting();
    light.gloom = fainting / 2;
    const double glow = light.change < 1
                            ? std::lerp(light.before->glow, light.now->glow, light.change)
                            : light.now->glow;

    darkness_.light(camera, sight_, moment, lag, glow);
    scenery_->paint(painter, light, darkness_, swaying);
    Canvas canvas(painter, camera, sprites_);
    if (!frame.reducedMotion) {
        paintDistantLife(canvas, sight_, swaying);
    }
    scenery_->paintBulbs(canvas, light, swaying);
    paintDrift(canvas, glow, swaying);
    if (sight_.stage && sight_.stage->isEnding && !frame.reducedMotion) {
        paintWelcome(canvas, moment.baby, sight_.stage->seconds() - lag);
    }
    for (const Clam& clam : sight_.clams) {
        paintClam(canvas, earlier(clam, lag), darkness_.visibilityAt(clam.position),
                  frame.reducedMotion);
    }
    paintFruits(canvas, moment, lag);
    paintHazards(canvas, frame, 1 - fainting);
    for (const Wave& wave : sight_.waves) {
        paintWave(canvas, earlier(wave, lag - sinceEnd), frame.reducedMotion);
    }
    paintInterlude(canvas, moment, lag);
    if (ghost_) {
        ghost_->paint(canvas, moment.seconds);
    }
    effects_.paintBehindFish(canvas, moment, sight_);
    family_.paint(canvas, sight_, moment, frame.fraction, glow, fainting);
    effects_.paintOverFish(canvas, moment);
    if (sight_.outcome == Outcome::Unfinished) {
        for (const Hazard& hazard : sight_.hazards) {
            paintWarning(canvas, hazard, hazards_.at(hazard.id).pose(frame.fraction).position,
                         moment.baby);
        }
    }
    if (focus) {
        paintFocus(canvas, *focus, swaying);
    }
    if (!closeUp_) {
        paintGauges(canvas, sight_);
    }
}

void Scene::paintHazards(Canvas& canvas, const Frame& frame, double opacity) const {
    const auto paintThose = [&](bool showing) {
        for (const Hazard& hazard : sight_.hazards) {
            if (showsThrough(hazard) == showing) {
                const Pose pose = hazards_.at(hazard.id).pose(frame.fraction);
                paintHazard(canvas, hazard, pose,
                            opacity * (showing ? 1 : darkness_.visibilityAt(pose.position)));
            }
        }
    };
    paintThose(false);
    for (const Ink& ink : sight_.inks) {
        paintInk(canvas, earlier(ink, (1 - frame.fraction) * stepSeconds), frame.reducedMotion);
    }
    paintThose(true);
}

/// What comes between two tides: the stars of the last, and the gifts for the next.
void Scene::paintInterlude(Canvas& canvas, const Moment& moment, double lag) const {
    if (sight_.lastStars && sight_.outcome == Outcome::Unfinished) {
        const double age = starredAt_ ? moment.seconds - *starredAt_ : awardSeconds;
        paintAward(canvas, {journeyWidth / 2, 100}, *sight_.lastStars,
                   moment.reducedMotion ? awardSeconds : age,
                   clamp01(4 * (sight_.offer ? age : std::min(age, awardSeconds - age))));
    }
    if (sight_.offer) {
        paintOffer(canvas, earlier(*sight_.offer, lag), moment.reducedMotion);
    }
}

void Scene::paintFruits(Canvas& canvas, const Moment& moment, double lag) const {
    const ReefTuning& tuning = reef_.tuning();
    for (const Fruit& fruit : sight_.fruits) {
        if (fruit.ripe) {
            // A tall window sees fruit leave, so it fades.
            const Point place = fruit.position - fruit.velocity() * lag;
            paintFruit(canvas, fruit.kind, place, 1,
                       clamp01(place.y / fruit.diameter + 0.5) * darkness_.visibilityAt(place));
            continue;
        }
        const Anemone& stalk = reef_.anemones().at(fruit.anemone);
        const double size = fruit.diameter / tuning.ripeDiameter;
        if (fruit.closed) {
            const Point place =
                stalk.at(fruit.perch, moment.reducedMotion ? 0 : sight_.seconds - lag);
            // It is small and dim until a wave can open it.
            const double readiness = size < 1 ? 0.7 : 1;
            paintBud(canvas, place, size * readiness, readiness * darkness_.visibilityAt(place));
            continue;
        }
        // Among anemones that hold still, a bud waits where it is going to let go.
        const double untilRipe =
            (tuning.ripeDiameter - fruit.diameter) / (fruit.riseSpeed * tuning.growthPerRise);
        const Point place =
            stalk.at(fruit.perch, sight_.seconds + (moment.reducedMotion ? untilRipe : -lag));
        // A bud is dim until it can be eaten.
        paintFruit(canvas, fruit.kind, place, 0.85 * size, 0.7 * darkness_.visibilityAt(place));
    }
}

} // namespace quartet::fish
