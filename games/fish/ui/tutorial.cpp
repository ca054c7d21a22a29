#include "games/fish/ui/tutorial.h"

#include "common/ui/graphics/painting.h"
#include "games/fish/rules/journey.h"

namespace quartet::fish {
namespace {

constexpr int goodLoad = 5;
constexpr double fadeSeconds = 0.3;
/// A lesson that nobody takes up gives way to the next, once the baby has had its first meal.
constexpr double longestLesson = 12;
constexpr double readingSeconds = 6;

double opacityAt(double seconds, double duration) {
    return clamp01(std::min(seconds, duration - seconds) / fadeSeconds);
}

std::optional<Point> nearestFruit(const Sight& sight, bool starsOnly) {
    std::optional<Point> nearest;
    const Point mother = sight.parents.front().position;
    for (const Fruit& fruit : sight.fruits) {
        if (fruit.ripe && (!starsOnly || fruit.kind == FruitKind::Blue) &&
            (!nearest ||
             squaredDistance(fruit.position, mother) < squaredDistance(*nearest, mother))) {
            nearest = fruit.position;
        }
    }
    return nearest;
}

} // namespace

void Tutorial::follow(const Sight& sight) {
    for (const Event& event : sight.events) {
        if (event.kind == Event::Kind::Hurt && !event.hazard && sight.hearts > 0) {
            starvedAt_ = sight.seconds;
        }
    }
    const auto completes = [this](const Event& event) {
        switch (lesson_) {
        case Lesson::Gather:
            return event.kind == Event::Kind::Ate;
        case Lesson::Feed:
            return event.kind == Event::Kind::Fed;
        case Lesson::CarryMore:
            return event.kind == Event::Kind::Fed && event.load >= goodLoad;
        case Lesson::Dash:
            return event.kind == Event::Kind::Dashed;
        default:
            return event.kind == Event::Kind::Ate && event.fruit == FruitKind::Blue;
        }
    };
    const bool isStale = lesson_ > Lesson::Feed && sight.seconds - lessonStart_ > longestLesson;
    if (lesson_ != Lesson::Done && (isStale || std::ranges::any_of(sight.events, completes))) {
        lesson_ = static_cast<Lesson>(static_cast<int>(lesson_) + 1);
        lessonStart_ = sight.seconds;
    }
}

std::optional<Caption> Tutorial::caption(const Sight& sight, const KeyNames& keys) const {
    if (isStarving(sight)) {
        return hungerCaption(sight);
    }
    if (starvedAt_ && sight.seconds - *starvedAt_ < readingSeconds / 2) {
        return Caption{tr("You lost a heart"), tr("Your baby waited too long for its fruit."),
                       opacityAt(sight.seconds - *starvedAt_, readingSeconds / 2)};
    }
    if (!sight.stage) {
        return std::nullopt;
    }
    const Stage& stage = *sight.stage;
    if (stage.tide == 0 && lesson_ == Lesson::Done) {
        return std::nullopt;
    }
    Caption shown;
    if (stage.isEnding) {
        shown = endingCaption(sight, keys);
    } else {
        shown = stage.tide == 0 ? lessonCaption(sight, keys) : tideCaption(sight);
    }
    return shown.opacity > 0 ? std::optional(shown) : std::nullopt;
}

Caption Tutorial::lessonCaption(const Sight& sight, const KeyNames& keys) const {
    const double opacity = opacityAt(sight.seconds - lessonStart_, tideSeconds - lessonStart_);
    switch (lesson_) {
    case Lesson::Gather:
        return {tr("Catch some fruit"),
                tr("Wait until it floats up, then swim into it."),
                opacity,
                {},
                nearestFruit(sight, false)};
    case Lesson::Feed:
        return {tr("Take the fruit to your baby"),
                sight.hasHunger ? tr("Swim up to it before its ring runs out.")
                                : tr("Swim up to it, and it will eat."),
                opacity,
                {},
                sight.baby.position};
    case Lesson::CarryMore:
        return {tr("Bring five at once"),
                tr("The more you carry, the more you score, but the slower you swim."), opacity};
    case Lesson::Dash:
        return {tr("Try a burst of speed"), tr("Press %1 or click to dash.").arg(keys.dash),
                opacity};
    default:
        return {tr("Catch a star"),
                tr("Stars make the fruit you carry worth up to four times as much."),
                opacity,
                {},
                nearestFruit(sight, true)};
    }
}

Caption Tutorial::hungerCaption(const Sight& sight) {
    return {tr("Your baby is very hungry!"),
            sight.hearts.value_or(1) > 1 ? tr("Bring it fruit now, or you lose a heart.")
                                         : tr("Bring it fruit now, or the game ends."),
            clamp01((sight.baby.hunger - alarmingHunger) * 50)};
}

Caption Tutorial::tideCaption(const Sight& sight) {
    const Stage stage = sight.stage.value_or(Stage{});
    const QStringList hours{tr("Sunrise"), tr("Morning"), tr("Noon"),     tr("Afternoon"),
                            tr("Sunset"),  tr("Dusk"),    tr("Moonrise"), tr("Glowing night")};
    const QString title =
        tr("Tide %L1 · %2").arg(stage.tide + 1).arg(hours[stage.tide % tidesToRaise]);
    if (const auto hazard = hazardIntroducedBy(sight.reef, stage.tide); hazard && sight.hearts) {
        return {title + " · " + nameOf(*hazard), adviceOn(*hazard),
                opacityAt(stage.seconds(), calmSeconds + readingSeconds / 2), hazard};
    }
    QString text = stage.isRaised() ? tr("The sea is getting wilder.") : tr("Your baby has grown.");
    if (stage.tide == tidesToRaise) {
        text = tr("A new baby has hatched. How long can you last?");
    } else if (stage.tide == tidesToRaise - 1) {
        text = tr("The last tide: your baby is nearly grown.");
    }
    return {title, text, opacityAt(stage.seconds(), calmSeconds)};
}

Caption Tutorial::endingCaption(const Sight& sight, const KeyNames& keys) {
    const double seconds = sight.stage.value_or(Stage{}).seconds();
    if (seconds < Journey::farewellSeconds - 2) {
        return {tr("All grown up!"), tr("The whole reef has come to see."),
                opacityAt(seconds, Journey::farewellSeconds - 2)};
    }
    return {tr("Goodbye, little one"),
            sight.hearts
                ? tr("Press %1 to finish, or keep swimming to raise another baby.").arg(keys.finish)
                : tr("The wide sea is waiting."),
            opacityAt(seconds - Journey::farewellSeconds + 2,
                      endingSeconds - Journey::farewellSeconds + 2)};
}

QString Tutorial::nameOf(HazardKind kind) {
    const QStringList names{tr("Jellyfish"), tr("Currents"), tr("Pufferfish"), tr("The shark"),
                            tr("Anglerfish")};
    return names[static_cast<int>(kind)];
}

QString Tutorial::adviceOn(HazardKind kind) {
    const QStringList advice{tr("A sting makes you drop your fruit. Swim around, or dash through."),
                             tr("They carry fruit and fish away. Keep an eye on your baby."),
                             tr("Touch one and you lose a heart. Keep away, or dash through."),
                             tr("It is after your baby. Dash at it, or hide deep in the anemones."),
                             tr("That light is not a fruit! One bite, and you lose a heart.")};
    return advice[static_cast<int>(kind)];
}

} // namespace quartet::fish
