#pragma once

#include "games/fish/rules/sea.h"

#include <array>
#include <vector>

namespace quartet::fish {

/// The expanding waves that mark eating and feeding: a pool of rings that are used again.
class Waves {
public:
    static constexpr std::size_t poolSize = 20;
    static constexpr double firstRadius = 20;
    static constexpr double lastRadius = 50;
    static constexpr double lineWidth = 5;
    static constexpr double glowBlur = 5;

    struct Ring {
        Event::Kind kind;
        Point centre;
        double radius;
        double opacity;
    };

    /// With all rings in use, the one that was started first gives way.
    void start(const Event& event, double seconds) {
        pool_.at(next_) = Wave{event, seconds};
        next_ = (next_ + 1) % poolSize;
    }

    std::vector<Ring> ringsAt(double seconds) const {
        std::vector<Ring> rings;
        for (const std::optional<Wave>& wave : pool_) {
            if (!wave || seconds < wave->startSeconds) {
                continue;
            }
            const Kind& kind = wave->event.kind == Event::Kind::Ate ? eating : feeding;
            const double milliseconds = (seconds - wave->startSeconds) * 1000;
            const double radius = firstRadius + kind.growthPerMillisecond * milliseconds;
            if (radius <= lastRadius) {
                rings.push_back(
                    {wave->event.kind, wave->event.where, radius, 1 - radius / kind.fadeRadius});
            }
        }
        return rings;
    }

private:
    struct Kind {
        double growthPerMillisecond;
        /// The radius at which the ring would have faded to nothing.
        double fadeRadius;
    };

    struct Wave {
        Event event;
        double startSeconds;
    };

    static constexpr Kind eating{0.05, 50};
    static constexpr Kind feeding{0.04, 80};

    std::array<std::optional<Wave>, poolSize> pool_;
    std::size_t next_ = 0;
};

} // namespace quartet::fish
