#pragma once

#include "common/ui/graphics/painting.h"
#include "common/ui/graphics/sprite.h"
#include "games/snake/rules/body.h"

#include <deque>

namespace quartet::snake {

/// The snake of another game, as a faint string of beads that nobody takes for an obstacle.
class GhostSnake {
public:
    struct Pose {
        Body body;
        /// When its step ends, in the game's effort.
        int time = 0;
        bool hasMoved = false;
    };

    /// To be called at first, and after each of that game's steps.
    void follow(Pose pose);
    /// Past its last pose, it fades away.
    void paint(QPainter& painter, const GridLayout& layout, double time);

private:
    /// The latest few, since its steps may be shorter than the player's.
    std::deque<Pose> poses_;
    Cached<int, Sprite> bead_;
};

} // namespace quartet::snake
