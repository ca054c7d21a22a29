#include "games/fish/rules/logbook.h"

namespace quartet::fish {

void Logbook::beginTide(int tide, int goal) {
    present_ = {.tide = tide, .goal = goal};
}

void Logbook::finishTide() {
    if (present_) {
        present_->isFinished = true;
        finished_.push_back(*present_);
        present_.reset();
    }
}

void Logbook::note(const Event& event) {
    if (present_) {
        present_->points += event.points;
        present_->lostNoHeart = present_->lostNoHeart && event.kind != Event::Kind::Hurt;
    }
    if (event.kind == Event::Kind::Fed) {
        tally_.largestMeal = std::max(tally_.largestMeal, event.load);
    } else if (event.kind == Event::Kind::Opened) {
        tally_.longestChain = std::max(tally_.longestChain, event.count);
    } else if (event.kind == Event::Kind::Repelled && event.hazard != HazardKind::Crab) {
        ++tally_.sharksRepelled;
    } else if (event.kind == Event::Kind::Treated && event.fruit == FruitKind::Pearl) {
        ++tally_.pearls;
    }
}

} // namespace quartet::fish
