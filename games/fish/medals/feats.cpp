#include "games/fish/medals/feats.h"

#include "games/fish/rules/journey.h"
#include "games/fish/rules/rules.h"

#include <utility>

namespace quartet::fish {
namespace {

std::string nameOf(ReefKind reef, int tide) {
    return std::to_string(numberOf(reef)) + '-' + std::to_string(tide + 1);
}

void findInClassic(Rerun& rerun) {
    while (rerun.step()) {
        for (const Event& event : rerun.game<Sea>().sight().events) {
            if (event.kind == Event::Kind::Fed) {
                rerun.note(feat::largestMeal, event.load);
            }
        }
    }
}

void watchMorays(Rerun& rerun) {
    bool hasWoken = false;
    while (rerun.step()) {
        const Sight sight = rerun.game<Sea>().sight();
        if (std::ranges::count(sight.events, Event::Kind::Starred, &Event::kind) > 0 &&
            std::exchange(hasWoken, false) && sight.lastStars && sight.lastStars->lostNoHeart) {
            rerun.note(feat::morayDodged);
        }
        hasWoken =
            hasWoken || std::ranges::any_of(sight.hazards, [](const Hazard& hazard) {
                return hazard.kind == HazardKind::Moray && hazard.phase == Hazard::Phase::Aiming;
            });
    }
}

void noteStars(Rerun& rerun, const Journey& journey) {
    const ReefKind reef = journey.voyage().reef;
    for (const TideStars& stars : journey.logbook().finished()) {
        if (stars.tide < tidesToRaise) {
            rerun.note(starsFeat(reef, stars.tide), stars.count());
            rerun.note(feat::threeStars + nameOf(reef, stars.tide), stars.count() == 3 ? 1 : 0);
        }
    }
}

void findInJourney(Rerun& rerun) {
    const auto& journey = rerun.game<Journey>();
    const Voyage& voyage = journey.voyage();
    if (voyage.reef == ReefKind::Kelp) {
        watchMorays(rerun);
    }
    rerun.playOut();
    const Tally& tally = journey.logbook().tally();
    rerun.note(feat::largestMeal, tally.largestMeal);
    rerun.note(feat::sharksRepelled, tally.sharksRepelled);
    rerun.note(feat::pearls, tally.pearls);
    rerun.note(feat::longestChain, tally.longestChain);
    if (voyage.offersGifts) {
        for (const Gift gift : journey.gifts()) {
            rerun.note(feat::gifts + std::string(giftId(gift)));
        }
    }
    if (rerun.mode().id != dailyMode) { // Its gift makes its tides other than they are.
        noteStars(rerun, journey);
    }
    if (journey.stage().isRaised()) {
        rerun.note(feat::raisedByTwo, voyage.parents > 1 ? 1 : 0);
        rerun.note(feat::raised, voyage.isCalm ? 0 : 1);
        rerun.note(feat::raisedInKelp, !voyage.isCalm && voyage.reef == ReefKind::Kelp ? 1 : 0);
    }
}

} // namespace

std::string starsFeat(ReefKind reef, int tide) {
    return "stars/" + nameOf(reef, tide);
}

FeatFinder featFinder() {
    return {rules(), [](Rerun& rerun) {
                rerun.mode().id == classicMode ? findInClassic(rerun) : findInJourney(rerun);
            }};
}

} // namespace quartet::fish
