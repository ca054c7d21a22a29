#pragma once

#include "games/fish/art/canvas.h"
#include "games/fish/art/waves.h"

#include <deque>

namespace quartet::fish {

/// When a frame is, and where the family is in it.
struct Moment {
    double seconds = 0;
    std::vector<Point> parents{};
    Point baby{};
    /// Only what tells the player something is shown, and it holds still.
    bool reducedMotion = false;
};

/// Something that has an age, as it was `lag` seconds ago.
template <typename Thing>
Thing earlier(Thing thing, double lag) {
    thing.age = std::max(0.0, thing.age - lag);
    return thing;
}

/// What events leave behind for a moment: waves, sparks, hearts and points.
class Effects {
public:
    /// `seat` is that of the parent who was nearest.
    void add(const Event& event, std::size_t seat, double seconds);
    /// Leaves a bubble behind a dash, or else a glint behind a fish at night.
    void addWake(Point place, bool isDash, double seconds);

    void paintBehindFish(Canvas& canvas, const Moment& moment, const Sight& sight) const;
    void paintOverFish(Canvas& canvas, const Moment& moment) const;

private:
    struct Effect {
        Event event;
        std::size_t seat;
        double startSeconds;
    };
    struct Wake {
        Point place;
        bool isDash;
        double startSeconds;
    };

    Waves waves_;
    std::deque<Effect> effects_;
    std::deque<Wake> wakes_;
};

/// Tints the picture's sides.
void paintEdges(Canvas& canvas, QRgb colour, double opacity);

} // namespace quartet::fish
