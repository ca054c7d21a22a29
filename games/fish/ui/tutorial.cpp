#include "games/fish/ui/tutorial.h"

#include "games/fish/art/deep_creature_art.h"
#include "games/fish/art/fruit_art.h"
#include "games/fish/art/gift_art.h"
#include "games/fish/art/hazard_art.h"
#include "games/fish/art/scene.h"
#include "games/fish/rules/journey.h"
#include "games/fish/ui/names.h"

namespace quartet::fish {
namespace {

constexpr int goodLoad = 5;
constexpr double fadeSeconds = 0.3;
/// A lesson that nobody takes up gives way to the next, once the baby has had its first meal.
constexpr double longestLesson = 12;
constexpr double readingSeconds = 6;
constexpr double noveltySeconds = calmSeconds + readingSeconds / 2;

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

/// Pictures what `paint` puts within `radius` of the origin.
auto portraitOf(double radius, const Canvas::Paint& paint) {
    return [=](QPainter& painter, const QRectF& rect) {
        const PainterScope scope(painter);
        fitInto(painter, squareOf(radius), rect);
        paint(painter);
    };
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
    if (sight.offer) {
        return Caption{.title = tr("Choose a gift"),
                       .text = tr("Swim into a bubble and stay there. The gift is yours to keep."),
                       .opacity = opacityAt(sight.offer->age, Offer::longestSeconds),
                       .givesWay = false};
    }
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
    const bool teaches = sight.reef == ReefKind::Coral && stage.tide == 0 && isWholeJourney(sight);
    if (teaches && lesson_ == Lesson::Done) {
        return std::nullopt;
    }
    Caption shown;
    if (stage.isEnding) {
        shown = endingCaption(sight, keys);
    } else if (teaches) {
        shown = lessonCaption(sight, keys);
    } else {
        shown = stage.seconds() < noveltySeconds ? tideCaption(sight) : tipCaption(sight, keys);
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
                                : tr("Swim up to it. It grows when its ring of hearts is full."),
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
        return {tr("Catch a blue star"),
                tr("Blue stars make the fruit you carry worth up to four times as much."),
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
    // The game of the day counts its own tides.
    const QString title =
        tr("Tide %L1 · %2")
            .arg(stage.tide + 1 - (sight.lastTide > sight.firstTide ? sight.firstTide : 0))
            .arg(Names::ofTide(sight.reef, stage.tide));
    if (std::optional<Caption> news = novelty(sight, stage.tide)) {
        news->title = news->title.isEmpty() ? title : title + " · " + news->title;
        news->opacity = opacityAt(stage.seconds(), noveltySeconds);
        return *news;
    }
    QString text = stage.isRaised() ? tr("The sea is getting wilder.") : tr("Your baby has grown.");
    if (stage.tide == sight.firstTide && sight.stars) {
        text = tr("For three stars, lose no heart and score %L1.").arg(sight.stars->goal);
    } else if (stage.tide == tidesToRaise) {
        text = tr("A new baby has hatched. How long can you last?");
    } else if (stage.tide == tidesToRaise - 1 && isWholeJourney(sight)) {
        text = tr("The last tide: your baby is nearly grown.");
    }
    return {title, text, opacityAt(stage.seconds(), calmSeconds)};
}

std::optional<Caption> Tutorial::novelty(const Sight& sight, int tide) {
    if (const auto hazard = hazardIntroducedBy(sight.reef, tide); hazard && sight.hearts) {
        return Caption{Names::of(*hazard), Names::adviceOn(*hazard), 1,
                       [kind = *hazard](QPainter& painter, const QRectF& rect) {
                           paintPortrait(painter, kind, rect);
                       }};
    }
    if (sight.reef == ReefKind::Coral) {
        return std::nullopt;
    }
    if (tide == 0) {
        return Caption{tr("Buds"), tr("Catch a ripe fruit. Its wave opens the buds near you."), 1,
                       portraitOf(22, qOverload<QPainter&>(paintBud)), nearestFruit(sight, false)};
    }
    const Tide now = Tide::numbered(sight.reef, tide, Difficulty::Medium);
    const Tide before = Tide::numbered(sight.reef, tide - 1, Difficulty::Medium);
    const auto isFirstWith = [&](auto Tide::* thing) {
        return now.*thing && !(before.*thing) && tide < tidesToRaise - 1;
    };
    if (isFirstWith(&Tide::clams)) {
        return Caption{tr("Clams"), tr("Wake one with a wave, and catch its pearl."), 1,
                       portraitOf(40, [](QPainter& painter) { paintClam(painter, 0); })};
    }
    if (isFirstWith(&Tide::isDark)) {
        return Caption{{}, tr("Only you and your waves light the water. Keep eating, to see.")};
    }
    return std::nullopt;
}

/// What follows a tide's first caption, one after another.
QList<Caption> Tutorial::tips(const Sight& sight, const KeyNames& keys) {
    const int tide = sight.stage.value_or(Stage{}).tide;
    QList<Caption> tips;
    if (tide == sight.firstTide && !sight.gifts.empty()) {
        const Gift gift = sight.gifts.front();
        tips.append({tr("Your gift: %1").arg(Names::of(gift)), Names::effectOf(gift), 1,
                     portraitOf(1.15, [gift](QPainter& painter) { paintGift(painter, gift, 1); })});
    }
    if (tide == 0 && sight.reef == ReefKind::Kelp) {
        tips.append({tr("Nothing ripe?"),
                     tr("Press %1 or click to dash. That sends out a wave too.").arg(keys.dash)});
        tips.append({tr("Feeding sends a great wave"),
                     tr("Feed your baby among the buds, to open many at once.")});
        if (!sight.hasHunger) {
            tips.append(
                {tr("Keep feeding"), tr("Your baby grows when its ring of hearts is full.")});
        }
    }
    return tips;
}

Caption Tutorial::tipCaption(const Sight& sight, const KeyNames& keys) {
    const double seconds = sight.stage.value_or(Stage{}).seconds() - noveltySeconds;
    const QList<Caption> all = tips(sight, keys);
    const auto index = static_cast<qsizetype>(seconds / readingSeconds);
    Caption tip = all.value(index);
    tip.opacity =
        index < all.size() ? opacityAt(std::fmod(seconds, readingSeconds), readingSeconds) : 0;
    return tip;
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

} // namespace quartet::fish
