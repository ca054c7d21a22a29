#pragma once

#include "games/fish/ai/scripted_player.h"

// What a scripted player wants, from what it has seen. `self` is one of the parents of `seen`.
namespace quartet::fish {

struct Intent {
    Point goal;
    bool dashes = false;
};

Intent greedyIntent(const Sight& seen, const Parent& self);
Intent carefulIntent(const Sight& seen, const Parent& self, const Habits& habits);

/// The bubble of its favourite gift or else the first, which is as good as one drawn by lot.
Point chosenBubble(const Offer& offer, const Habits& habits);

/// The goal if the way there is clear, or else the safest of eight ways that leads nearest to it.
Point detour(const Sight& seen, const Parent& self, Point goal, Device device);

} // namespace quartet::fish
