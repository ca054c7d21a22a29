#include "common/core/checksum.h"
#include "games/fish/rules/journey.h"
#include "games/fish/rules/offer.h"
#include "games/fish/rules/swimming.h"

namespace quartet::fish {

void Journey::advance() {
    ++result_.effort;
    ++stage_.steps;
    if (progress() < 1) {
        return;
    }
    if (logbook_.present()) {
        logbook_.finishTide();
        now_.events.push_back({.kind = Event::Kind::Starred,
                               .where = now_.baby.position,
                               .count = logbook_.finished().back().count()});
    }
    if (voyage_.tides && stage_.tide == now_.lastTide) {
        result_.outcome = Outcome::Won;
        return;
    }
    stage_ = stage_.next();
    beginStage();
    growBaby();
    if (voyage_.offersGifts && !stage_.isRaised()) {
        // An offer has random numbers of its own, so that play does not change it.
        now_.offer = makeOffer(now_, Random(Checksum().add(seed_).add(stage_.tide).value()));
        reef_.setCrop(0, now_.seconds);
    }
}

double Journey::progress() const {
    if (voyage_.growsByFeeding && !stage_.isEnding) {
        const int enough = fruitsToGrow * (voyage_.parents + 1) / 2;
        return std::min(1.0, static_cast<double>(fruitsFed_) / enough);
    }
    return static_cast<double>(stage_.steps) / stage_.length();
}

void Journey::beginStage() {
    stepsBeforeStage_ = steps_;
    fruitsFed_ = 0;
    tide_ = voyage_.tideNumbered(stage_.tide);
    tide_.isDark = tide_.isDark && !stage_.isEnding;
    hazards_.beginTide(tide_, now_);
    deep_.beginTide(tide_, now_);
    reef_.setCrop(tide_.crop, now_.seconds);
    treatStep_.reset();
    if (stage_.tide > 0 && !stage_.isEnding) {
        treatStep_ = (12 + random_.below(24)) * stepsPerSecond;
    }
    if (!voyage_.isCalm && !stage_.isEnding) {
        logbook_.beginTide(stage_.tide, tide_.goal);
    }
}

double Journey::growth() const {
    if (stage_.isEnding) {
        return 1;
    }
    const int age = stage_.isRaised() ? stage_.tide - tidesToRaise : stage_.tide;
    return (std::min(age, tidesToRaise - 1) + (voyage_.growsByFeeding ? progress() : 0)) /
           tidesToRaise;
}

void Journey::growBaby() {
    Baby& baby = now_.baby;
    if (stage_.isEnding) {
        baby.hunger = 0;
        now_.events.push_back(
            {Event::Kind::Raised, baby.position, voyage_.isCalm ? 0 : hearts_ * pointsPerHeart});
    } else if (stage_.tide == tidesToRaise) {
        baby = {inOpenWater(now_.parents.front().position + Point{-trailingGap, 20})};
        hearts_ = now_.traits.hearts;
        now_.events.push_back({Event::Kind::Hatched, baby.position});
    } else {
        if (voyage_.difficulty == Difficulty::Easy) {
            hearts_ = std::min(hearts_ + 1, now_.traits.hearts);
        }
        now_.events.push_back({Event::Kind::Grew, baby.position});
    }
    baby.growth = growth();
}

void Journey::chooseGift(Offer& offer) {
    if (const std::optional<Bubble> taken = weigh(offer, now_.parents)) {
        now_.offer.reset();
        take(taken->gift);
        reef_.setCrop(tide_.crop, now_.seconds);
        now_.events.push_back(
            {.kind = Event::Kind::Chose, .where = taken->position, .gift = taken->gift});
    }
}

void Journey::take(Gift gift) {
    const int lostHearts = now_.traits.hearts - hearts_;
    now_.gifts.push_back(gift);
    now_.traits = Traits::with(now_.gifts);
    hearts_ = now_.traits.hearts - lostHearts;
    reef_.setBlueChance(reefTuningOf(voyage_.reef).blueChance * now_.traits.luck);
}

void Journey::retry() {
    result_.assisted = true;
    hearts_ = now_.traits.hearts;
    now_.baby.hunger = 0;
}

} // namespace quartet::fish
