#pragma once

#include "common/core/simulation.h"
#include "games/fish/rules/reef.h"
#include "games/fish/rules/tides.h"

#include <optional>

namespace quartet::fish {

/// What one player's hands ask of one step.
struct Control {
    /// Where the pointer leads. Without one, the keys steer.
    std::optional<Point> pointer{};
    /// The keys that are held, as -1, 0 or 1 on each axis.
    Point keys{};
    bool dashes = false;
    /// Ends a journey whose baby has been raised.
    bool finishes = false;

    bool operator==(const Control&) const = default;
};

/// The mother's, then the father's.
using Controls = std::array<Control, 2>;

/// Every time in here is the number of seconds that are left.
struct Parent {
    Point position;
    Point velocity{};
    /// The way that it last steered, of length 1.
    Point heading{1, 0};
    int load = 0;
    int multiplier = 1;
    double dashing = 0;
    double untilDash = 0;
    double dazed = 0;
    /// Jellyfish cannot sting it.
    double numb = 0;
    double magnet = 0;
};

/// From here on the baby pleads.
inline constexpr double alarmingHunger = 0.68;

struct Baby {
    Point position;
    Point velocity{};
    /// From 0 when fed to 1 when starved.
    double hunger = 0;
    /// From 0 when hatched to 1 when raised.
    double growth = 0;
};

struct Hazard {
    /// Only in the three middle phases can it touch anyone.
    enum class Phase { Announced, Roaming, Aiming, Striking, Leaving };

    HazardKind kind = HazardKind::Jellyfish;
    /// Of a jellyfish's bell, a current's front, the hunter's head or an angler's lure.
    Point position;
    /// Its course, about which it may bob.
    Point velocity{};
    Phase phase = Phase::Announced;
    double age = 0;
    double phaseAge = 0;
    /// Tells it from the others for as long as it lives.
    int id = 0;

    bool isActive() const { return phase != Phase::Announced && phase != Phase::Leaving; }
};

struct Event {
    enum class Kind {
        Ate,
        Fed,
        Gifted,
        Dashed,
        Stung,
        /// A heart is lost, to a hazard or to hunger.
        Hurt,

        /// A hazard is announced, or the hunter takes aim.
        Threatened,
        /// A dash has driven the hunter off.
        Repelled,
        Grew,
        Raised,
        Hatched,
    };

    Kind kind = Kind::Ate;
    Point where;
    int points = 0;
    /// What the parent carries after eating, or carried before feeding or a sting.
    int load = 0;
    FruitKind fruit = FruitKind::Orange;
    /// Empty where hunger is to blame.
    std::optional<HazardKind> hazard{};
};

/// All that is on screen after a step. The scene is painted from this and the scripted players
/// decide from it, so they know nothing that a person could not see.
struct Sight {
    double seconds = 0;
    std::vector<Parent> parents{};
    Baby baby{};
    std::vector<Fruit> fruits{};
    std::vector<Hazard> hazards{};
    /// Classic has no tides, and Calm neither hearts nor hunger.
    std::optional<Stage> stage{};
    std::optional<int> hearts{};
    bool hasHunger = true;
    /// Seconds left in which no hazard takes a heart, and in which hazards and hunger are slow.
    double shielded = 0;
    double slowed = 0;
    Outcome outcome = Outcome::Unfinished;
    /// What happened in that step.
    std::vector<Event> events{};
};

/// Whether the baby has to be fed within a few seconds.
bool isStarving(const Sight& sight);

/// The seat of the parent nearest to `place`.
std::size_t nearestParent(const Sight& sight, Point place);

/// A game of Fish in any mode, as its view and its scripted players know it.
class Sea : public Simulation {
public:
    virtual const Reef& reef() const = 0;
    virtual Sight sight() const = 0;
    /// The action of a player who does this in the next step.
    virtual Action actionOf(const Control& control) const = 0;
};

} // namespace quartet::fish
