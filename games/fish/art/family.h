#pragma once

#include "games/fish/art/effects.h"
#include "games/fish/art/swimmer.h"

namespace quartet::fish {

/// The parents and the baby on screen, with all that they show of their state.
class Family {
public:
    explicit Family(const Sight& sight);

    /// To be called after each step.
    void follow(const Sight& sight);

    /// `fraction` of the way through the last step.
    Moment momentAt(double fraction) const;
    /// `fainting` runs from 0 to 1 when the game has been lost.
    void paint(Canvas& canvas, const Sight& sight, const Moment& moment, double fraction,
               double glow, double fainting) const;

private:
    Pose babyPose(double fraction) const;

    std::vector<Swimmer> parents_;
    Swimmer baby_;
    /// These trail the rules, so that growing and eating can be watched.
    double growth_;
    double hunger_;
    double progress_;
};

} // namespace quartet::fish
