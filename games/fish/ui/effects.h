#pragma once

#include "games/fish/ui/waves.h"

#include <QPainter>

#include <deque>

namespace quartet::fish {

/// What events leave behind for a moment: waves, hearts and points. Painted in world units.
class Effects {
public:
    void add(const Event& event, double seconds);

    void paintWaves(QPainter& painter, double seconds) const;
    void paintRewards(QPainter& painter, double seconds) const;

private:
    struct Reward {
        Event feeding;
        double startSeconds;
    };

    Waves waves_;
    std::deque<Reward> rewards_;
};

} // namespace quartet::fish
