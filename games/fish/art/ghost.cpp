#include "games/fish/art/ghost.h"

#include "games/fish/art/fish_art.h"

namespace quartet::fish {
namespace {

constexpr double fadeSeconds = 1.5;
constexpr double faintness = 0.7;

} // namespace

Ghost::Ghost(const Sight& sight, double seconds) : growth_(sight.baby.growth), movedAt_(seconds) {
    for (const Parent& parent : sight.parents) {
        swimmers_.emplace_back(parent.position, 0, std::copysign(1, parent.heading.x));
    }
    swimmers_.emplace_back(sight.baby.position, 0);
}

void Ghost::follow(const Sight& sight, double seconds) {
    for (std::size_t seat = 0; const Parent& parent : sight.parents) {
        swimmers_.at(seat++).follow(parent.position,
                                    parent.position + parent.velocity * classic.motherTimeConstant);
    }
    const Baby& baby = sight.baby;
    swimmers_.back().follow(baby.position,
                            baby.position + baby.velocity * classic.babyTimeConstant);
    growth_ = baby.growth;
    movedAt_ = seconds;
}

void Ghost::paint(Canvas& canvas, double seconds) const {
    const double sinceMove = seconds - movedAt_;
    const double opacity = faintness * clamp01(1 - sinceMove / fadeSeconds);
    if (opacity == 0) {
        return;
    }
    for (const Swimmer& swimmer : swimmers_) {
        const bool isBaby = &swimmer == &swimmers_.back();
        paintFish(canvas, swimmer.pose(clamp01(1 + sinceMove / stepSeconds)),
                  ghostOf(isBaby ? babyLooks(0, growth_) : parentLooks({.position = {}}, 0)),
                  opacity);
    }
}

} // namespace quartet::fish
