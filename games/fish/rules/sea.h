#pragma once

#include "common/core/simulation.h"
#include "games/fish/rules/deep_sight.h"
#include "games/fish/rules/gifts.h"
#include "games/fish/rules/reef.h"
#include "games/fish/rules/stars.h"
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
    /// Refills the hearts, and marks the game as assisted. No key gives it: see retried().
    bool retries = false;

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
    /// While announced or leaving it touches nobody. In the Kelp Deep:
    /// - a moon jelly only roams;
    /// - a crab climbs while Roaming, raises its claws at `aim` while Aiming, and falls as it
    /// leaves;
    /// - the moray sleeps while Roaming, and once woken goes through Aiming, Striking (when all of
    ///   it bites, from `home` to its head) and Retreating, back to sleep;
    /// - a squid crosses the water while Roaming, and swells while Aiming, before it squirts.
    /// Checksums hold these numbers, so a new phase goes last.
    enum class Phase { Announced, Roaming, Aiming, Striking, Leaving, Retreating };

    HazardKind kind = HazardKind::Jellyfish;
    /// Of a jellyfish's bell, a current's front, an angler's lure, or the hunter's or moray's head.
    Point position;
    /// Its course, about which it may bob.
    Point velocity{};
    Phase phase = Phase::Announced;
    double age = 0;
    double phaseAge = 0;
    /// Tells it from the others for as long as it lives.
    int id = 0;
    /// Where it appeared, which for the moray is the mouth of its den, at one side of the world.
    Point home{};
    /// Where the moray's lunge will end, or the fruit that a crab is about to snip.
    Point aim{};
    /// The speed that a wave has given a moon jelly, besides its course.
    Point push{};
    /// The fruits that a crab has stolen, and drops if it is knocked off.
    int loot = 0;

    bool isActive() const { return phase != Phase::Announced && phase != Phase::Leaving; }
};

struct Event {
    enum class Kind {
        Ate,
        Fed,
        /// A treat is caught. A pearl has `points`.
        Treated,
        Dashed,
        Stung,
        /// A heart is lost, to a hazard or to hunger.
        Hurt,

        /// A hazard is announced, or the hunter or the moray takes aim.
        Threatened,
        /// A dash has driven the hunter off, or a wave has knocked a crab down.
        Repelled,
        Grew,
        Raised,
        Hatched,

        /// A tide is finished, with `count` stars. Sight::lastStars tells which.
        Starred,
        /// The `gift` is taken.
        Chose,
        /// A wave has opened a bud, which makes `count` in this chain.
        Opened,
        /// A wave has woken a clam.
        Woke,
        /// A crab has stolen a fruit.
        Snipped,
        /// A squid has squirted.
        Inked,
    };

    Kind kind = Kind::Ate;
    Point where;
    int points = 0;
    /// What the parent carries after eating, or carried before feeding or a sting.
    int load = 0;
    FruitKind fruit = FruitKind::Orange;
    /// Empty where hunger is to blame.
    std::optional<HazardKind> hazard{};
    int count = 0;
    std::optional<Gift> gift{};
};

/// All that is on screen after a step. The scene is painted from this and the scripted players
/// decide from it, so they know nothing that a person could not see.
struct Sight {
    /// Since the game began, with the time spent on choosing gifts.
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

    ReefKind reef = ReefKind::Coral;
    /// How much of the stage is behind, from 0 to 1: of its time, or in Calm of the baby's meals.
    double progress = 0;
    /// The tides that this game consists of, from 0. Only the modes `tide` and `daily` have fewer.
    int firstTide = 0;
    int lastTide = tidesToRaise - 1;
    /// Of the present tide, so far, and of the one that was finished last. Calm has neither.
    std::optional<TideStars> stars{};
    std::optional<TideStars> lastStars{};

    /// While there is one, `stage` stays at the start of the tide that is waiting.
    std::optional<Offer> offer{};
    /// In the order of their choice, and what they add up to.
    std::vector<Gift> gifts{};
    Traits traits{};

    /// Only the Kelp Deep has these. The coral reef's rings are for show, and follow from events.
    std::vector<Wave> waves{};
    std::vector<Clam> clams{};
    std::vector<Ink> inks{};
    /// The buds that have opened close upon one another, or 0 once that has stopped.
    int chain = 0;
    /// From 0 to 1, at which only what is lit can be seen.
    double darkness = 0;
};

bool isInInk(const Sight& sight, Point place);
/// Whether neither ink nor darkness hides that place. The family is never hidden.
bool isVisible(const Sight& sight, Point place);
/// So that they are fair, signs, moon jellies and a moray that is awake show through both.
bool isVisible(const Sight& sight, const Hazard& hazard);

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
