#include "games/fish/rules/classic_game.h"

#include "common/core/checksum.h"
#include "common/core/portable_math.h"
#include "games/fish/rules/actions.h"

namespace quartet::fish {

ClassicGame::ClassicGame(Difficulty difficulty, std::uint64_t seed, const Tuning& tuning)
    : tuning_(tuning),
      stepsToStarve_(byDifficulty(difficulty, tuning.secondsToStarve) * stepsPerSecond),
      reef_(tuning.reef, seed) {}

Sight ClassicGame::sight() const {
    const Point gap = target_ - mother_;
    return {.seconds = seconds(),
            .parents = {{.position = mother_,
                         .velocity = gap * (1 / tuning_.motherTimeConstant),
                         .load = load_,
                         .multiplier = multiplier_}},
            .baby = {.position = baby_,
                     .velocity = (mother_ - baby_) * (1 / tuning_.babyTimeConstant),
                     .hunger = hunger()},
            .fruits = reef_.fruits(),
            .outcome = result_.outcome,
            .events = events_};
}

Action ClassicGame::actionOf(const Control& control) const {
    const Point target =
        control.pointer.value_or(target_) + withLength(control.keys, keySpeed * stepSeconds);
    return actionFor({.pointer = insideWorld(target, classicWidth)});
}

void ClassicGame::apply(std::span<const Action> actions) {
    step(controlOf(actions.front()).pointer.value_or(target_));
}

void ClassicGame::step(Point target) {
    events_.clear();
    if (result_.isOver()) {
        return;
    }
    ++result_.effort;
    reef_.step(seconds());

    const Point from = mother_;
    target_ = insideWorld(target, classicWidth);
    mother_ =
        between(mother_, target_, portable::approach(stepSeconds, tuning_.motherTimeConstant));
    baby_ = between(baby_, mother_, portable::approach(stepSeconds, tuning_.babyTimeConstant));

    if (result_.effort > tuning_.secondsBeforeHunger * stepsPerSecond) {
        ++hungrySteps_;
    }
    eatAlong(from);
    feed();
    if (hungrySteps_ >= stepsToStarve_) {
        result_.outcome = Outcome::Lost;
    }
}

/// The whole path counts, so that a fast mother does not jump over a fruit between two steps.
void ClassicGame::eatAlong(Point from) {
    for (std::size_t index = 0; index < reef_.fruits().size(); ++index) {
        const Fruit fruit = reef_.fruits()[index];
        if (fruit.ripe &&
            squaredDistanceToPath(fruit.position, from, mother_) < tuning_.eatingReachSquared) {
            ++load_;
            if (fruit.kind == FruitKind::Blue) {
                multiplier_ = tuning_.blueMultiplier;
            }
            events_.push_back({Event::Kind::Ate, fruit.position, 0, load_, fruit.kind});
            reef_.pick(index, seconds());
        }
    }
}

void ClassicGame::feed() {
    if (load_ == 0 || squaredDistance(mother_, baby_) >= tuning_.feedingReachSquared) {
        return;
    }
    const int points = tuning_.pointsPerFruit * load_ * multiplier_;
    result_.score += points;
    events_.push_back({Event::Kind::Fed, baby_, points, load_});
    load_ = 0;
    multiplier_ = 1;
    hungrySteps_ = 0;
}

std::uint64_t ClassicGame::checksum() const {
    Checksum sum;
    sum.add(mother_.x).add(mother_.y).add(baby_.x).add(baby_.y);
    return sum.add(load_).add(multiplier_).add(hungrySteps_).add(reef_.checksum()).value();
}

} // namespace quartet::fish
