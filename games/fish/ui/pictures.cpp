#include "games/fish/ui/pictures.h"

#include "games/fish/art/scene.h"
#include "games/fish/rules/journey.h"

namespace quartet::fish::pictures {
namespace {

constexpr QRectF closeUp(360, 262, 240, 160);
constexpr double posedSeconds = 20;
/// Out of the picture.
constexpr Point away{0, 0};

Reef reefOf(ReefKind reef) {
    return Journey({.reef = reef}, 1).reef();
}

/// With the mother on the left and the baby on the right.
Sight pose(int tide, ReefKind reef = ReefKind::Coral) {
    Sight sight{.seconds = posedSeconds,
                .stage = Stage{tide, false, static_cast<int>(posedSeconds) * stepsPerSecond},
                .reef = reef};
    sight.parents.push_back({.position = {428, 330}});
    sight.baby = {.position = {530, 345}, .velocity = {-40, 0}, .growth = 0.125};
    return sight;
}

Fruit ripe(FruitKind kind, Point place) {
    return {.kind = kind, .position = place, .diameter = classic.reef.ripeDiameter, .ripe = true};
}

/// On the stalk of kelp that comes nearest to `place`.
Fruit budNear(Point place) {
    const Reef reef = reefOf(ReefKind::Kelp);
    const auto perchOn = [place](const Anemone& stalk) {
        return std::min(1.0, (worldHeight - place.y) / stalk.height);
    };
    const auto nearest = std::ranges::min_element(reef.anemones(), {}, [&](const Anemone& stalk) {
        return squaredDistance(stalk.at(perchOn(stalk), 0), place);
    });
    return {.position = place,
            .diameter = reef.tuning().ripeDiameter,
            .anemone = static_cast<std::size_t>(nearest - reef.anemones().begin()),
            .perch = perchOn(*nearest),
            .closed = true};
}

Hazard roaming(HazardKind kind, Point place, int id = 0) {
    return {kind, place, {-60, 0}, Hazard::Phase::Roaming, 5, 5, id};
}

Wave spreading(Point centre, double radius) {
    return {.centre = centre, .reach = 2 * radius, .age = radius / Wave::speed};
}

Sight feeding(int tide = 1, ReefKind reef = ReefKind::Coral) {
    Sight sight = pose(tide, reef);
    sight.parents.front().load = 3;
    sight.baby.hunger = 0.35;
    sight.fruits = {ripe(FruitKind::Orange, {482, 290}), ripe(FruitKind::Orange, {570, 284})};
    return sight;
}

/// The mother by herself, with room for something on her right.
Sight alone(int tide, ReefKind reef = ReefKind::Coral) {
    Sight sight = pose(tide, reef);
    sight.baby.position = away;
    sight.parents.front().position.x = 420;
    return sight;
}

Sight meeting(HazardKind kind, int tide) {
    Sight sight = alone(tide);
    const double x = kind == HazardKind::Jellyfish || kind == HazardKind::Puffer ? 535 : 505;
    sight.hazards = {roaming(kind, {kind == HazardKind::Current ? 60 : x, 322})};
    return sight;
}

Sight coralTide(int tide) {
    constexpr std::array shown{HazardKind::Jellyfish, HazardKind::Current,   HazardKind::Puffer,
                               HazardKind::Hunter,    HazardKind::Jellyfish, HazardKind::Angler};
    if (tide == 0 || tide == tidesToRaise - 1) {
        return feeding(tide);
    }
    return meeting(shown.at(static_cast<std::size_t>(tide - 1)), tide);
}

Sight kelpTide(int tide) {
    Sight sight = alone(tide, ReefKind::Kelp);
    const Point mother = sight.parents.front().position;
    switch (tide) {
    case 0:
        sight.fruits = {budNear({545, 310}), budNear({570, 375}),
                        ripe(FruitKind::Orange, {485, 300})};
        sight.waves = {spreading(mother + Point{25, 0}, 68)};
        break;
    case 1:
        sight.hazards = {roaming(HazardKind::MoonJelly, {525, 300}, 0),
                         roaming(HazardKind::MoonJelly, {565, 335}, 1),
                         roaming(HazardKind::MoonJelly, {522, 372}, 2)};
        sight.waves = {spreading(mother, 72)};
        break;
    case 2:
        sight.clams = {{.position = {535, 388}, .open = Clam::openSeconds / 2, .age = 5}};
        sight.fruits = {ripe(FruitKind::Pearl, {535, 318})};
        break;
    case 3:
        sight.hazards = {roaming(HazardKind::Crab, {532, 345})};
        sight.hazards.front().loot = 2;
        break;
    case 4:
        sight.hazards = {roaming(HazardKind::Moray, {515, 345})};
        sight.hazards.front().phase = Hazard::Phase::Striking;
        sight.hazards.front().home = {journeyWidth, 400};
        sight.hazards.front().aim = sight.hazards.front().position;
        break;
    case 5:
        sight.hazards = {roaming(HazardKind::Squid, {525, 325})};
        sight.inks = {{.position = {655, 350}, .left = 5, .age = 5}};
        break;
    case 6:
        sight.parents.front().position.x = 450;
        sight.fruits = {ripe(FruitKind::Orange, {515, 305}), budNear({530, 370})};
        sight.darkness = 1;
        break;
    default:
        return feeding(tide, ReefKind::Kelp);
    }
    return sight;
}

Sight together(int tide, ReefKind reef) {
    Sight sight = pose(tide, reef);
    sight.parents = {{.position = {542, 306}, .heading = {-1, 0}, .load = 4},
                     {.position = {418, 310}, .load = 2}};
    sight.baby = {.position = {484, 362}, .growth = 0.2};
    // The baby wears neither of its rings.
    sight.hasHunger = false;
    sight.progress = 1;
    return sight;
}

Sight calmed(Sight sight) {
    sight.baby.hunger = 0;
    sight.hasHunger = false;
    sight.progress = 0.75;
    return sight;
}

PaintPicture painterOf(const Sight& sight, const QRectF& subject = closeUp) {
    return [sight, subject](QPainter& painter, QSize size, const Theme& /*theme*/) {
        Scene scene(reefOf(sight.reef), sight, subject);
        // Time enough for every fish to face its way.
        for (int step = 0; step < stepsPerSecond; ++step) {
            scene.follow(sight);
        }
        scene.paint(painter, size, {.reducedMotion = true});
    };
}

} // namespace

PaintPicture ofMode(std::string_view mode, ReefKind reef) {
    if (mode == classicMode) {
        Sight sight = feeding();
        sight.stage.reset();
        return painterOf(sight);
    }
    if (mode == togetherMode) {
        return painterOf(together(tidesToRaise - 1, reef));
    }
    if (mode == calmMode) {
        return painterOf(calmed(feeding(reef == ReefKind::Coral ? 4 : 2, reef)));
    }
    return painterOf(reef == ReefKind::Coral ? meeting(HazardKind::Jellyfish, 2) : kelpTide(1));
}

PaintPicture ofCalmForTwo(ReefKind reef) {
    return painterOf(calmed(together(0, reef)));
}

PaintPicture ofReef(ReefKind reef) {
    return painterOf(reef == ReefKind::Coral ? feeding(0) : kelpTide(0), {300, 215, 360, 260});
}

PaintPicture ofTide(TidePlace place) {
    return painterOf(place.reef == ReefKind::Coral ? coralTide(place.tide) : kelpTide(place.tide));
}

PaintPicture ofFeeding() {
    return painterOf(feeding());
}

PaintPicture ofFullLoad() {
    Sight sight = alone(2);
    sight.parents.front() = {.position = {450, 340}, .load = 10, .multiplier = 3};
    sight.fruits = {ripe(FruitKind::Blue, {520, 335}), ripe(FruitKind::Orange, {562, 305})};
    return painterOf(sight);
}

PaintPicture ofTreats() {
    Sight sight = alone(5);
    sight.parents.front().position = {428, 355};
    sight.fruits = {ripe(FruitKind::Magnet, {462, 295}), ripe(FruitKind::Hourglass, {515, 322}),
                    ripe(FruitKind::Heart, {566, 298})};
    return painterOf(sight);
}

PaintPicture ofGifts() {
    Sight sight = alone(1);
    sight.parents.front().position = {470, 365};
    sight.offer = Offer{{{Gift::SwiftFins, {350, 250}},
                         {Gift::ExtraHeart, {480, 250}},
                         {Gift::LuckyStars, {610, 250}}},
                        Offer::arrivingSeconds};
    return painterOf(sight, {280, 160, 400, 260});
}

PaintPicture ofStars() {
    Sight sight = alone(2);
    sight.lastStars = TideStars{.points = 1800, .goal = 2000, .isFinished = true};
    sight.offer = Offer{};
    return painterOf(sight, {325, 10, 310, 195});
}

} // namespace quartet::fish::pictures
