#pragma once

#include "games/fish/rules/sea.h"

namespace quartet::fish {

/// Below this depth the anemones hide the baby from the hunter.
inline constexpr double hidingDepth = 455;

constexpr bool isHidden(const Baby& baby) {
    return baby.position.y > hidingDepth;
}

/// What its touch does to a parent: a sting spills the load, and a bite costs a heart as well.
enum class Harm { None, Sting, Bite };

Harm harmOf(const Hazard& hazard);

/// Sends a tide's hazards, and moves them. What they do to the family is for the Journey to say.
class Hazards {
public:
    /// Every hazard is announced for at least this long, and then waits until no fish is near.
    static constexpr double warningSeconds = 1.4;
    static constexpr double clearance = 110;
    static constexpr double leavingSeconds = 1;
    static constexpr double aimingSeconds = 0.9;

    static constexpr double currentHalfHeight = 75;
    static constexpr double currentLength = 1300;

    explicit Hazards(std::uint64_t seed) : random_(seed) {}

    /// Those of the tide before take their leave.
    void beginTide(const Tide& tide, Sight& sight);
    /// Counts down to the next ones, and announces them in `sight`.
    void send(double seconds, Sight& sight);
    void move(double seconds, Sight& sight) const;

    /// The speed at which currents carry whatever is at `place`.
    static Point flowAt(Point place, const std::vector<Hazard>& hazards);
    /// Whether a fish at `place` is within the reach of a hazard, were it `margin` larger.
    static bool touches(const Hazard& hazard, Point place, double margin = 0);
    static void enter(Hazard& hazard, Hazard::Phase phase);

    std::uint64_t checksum() const;

private:
    Hazard make(HazardKind kind, const Sight& sight);
    void announce(Hazard hazard, Sight& sight);
    void roam(Hazard& hazard, double seconds, Sight& sight) const;
    void hunt(Hazard& hunter, double seconds, Sight& sight) const;

    Random random_;
    Tide tide_;
    /// Like Tide::intervals.
    decltype(Tide::intervals) waits_{};
    int sent_ = 0;
};

} // namespace quartet::fish
