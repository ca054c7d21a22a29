#pragma once

#include "games/fish/art/canvas.h"
#include "games/fish/art/swimmer.h"
#include "games/fish/rules/sea.h"

namespace quartet::fish {

/// The family of another game, as faint outlines. Every `seconds` is a time in the player's game.
class Ghost {
public:
    Ghost(const Sight& sight, double seconds);

    /// To be called after each of its own steps.
    void follow(const Sight& sight, double seconds);
    /// It fades once it takes no more steps, whether its game was finished or given up.
    void paint(Canvas& canvas, double seconds) const;

private:
    /// The parents, then the baby.
    std::vector<Swimmer> swimmers_;
    double growth_;
    double movedAt_;
};

} // namespace quartet::fish
