#include "games/fish/rules/deep.h"

#include "games/fish/rules/deep_creatures.h"

namespace quartet::fish {
namespace {

constexpr double clamDepth = 552;
/// A wave wakes a clam when it comes this near to its middle.
constexpr double clamRadius = 30;
constexpr double duskSeconds = 3;

void sendWaves(Sight& sight) {
    const auto send = [&sight](Wave::Source source, Point centre, double reach) {
        sight.waves.push_back({source, centre, reach * sight.traits.waveReach});
    };
    for (const Event& event : sight.events) {
        if (event.kind == Event::Kind::Ate || event.kind == Event::Kind::Treated) {
            send(Wave::Source::Bite, event.where, Deep::biteReach);
        } else if (event.kind == Event::Kind::Fed) {
            send(Wave::Source::Meal, event.where, Deep::mealReach(event.load));
        }
    }
    for (const Parent& parent : sight.parents) {
        // Where the dash ends, so that it can be aimed at something.
        if (parent.dashing > 0 && parent.dashing <= stepSeconds) {
            send(Wave::Source::Dash, parent.position, Deep::dashReach);
        }
    }
}

void wakeClams(const Wave& wave, Sight& sight, Reef& reef) {
    for (Clam& clam : sight.clams) {
        if (clam.open == 0 && wave.covers(clam.position, clamRadius)) {
            clam.open = Clam::openSeconds;
            reef.release(FruitKind::Pearl, clam.position, {0, -260}, 60);
            sight.events.push_back({Event::Kind::Woke, clam.position});
        }
    }
}

void clearInk(const Wave& wave, Sight& sight) {
    for (Ink& ink : sight.inks) {
        if (wave.covers(ink.position, ink.radius() / 2)) {
            ink.left = std::min(ink.left, Ink::fadingSeconds);
        }
    }
}

void age(Sight& sight) {
    for (Wave& wave : sight.waves) {
        wave.age += stepSeconds;
    }
    for (Clam& clam : sight.clams) {
        clam.age += stepSeconds;
        runDown(clam.open);
    }
    for (Ink& ink : sight.inks) {
        ink.age += stepSeconds;
        runDown(ink.left);
    }
    std::erase_if(sight.waves, [](const Wave& wave) { return wave.glow() == 0; });
    std::erase_if(sight.inks, [](const Ink& ink) { return ink.left == 0; });
}

} // namespace

void Deep::beginTide(const Tide& tide, Sight& sight) {
    tide_ = tide;
    for (Ink& ink : sight.inks) {
        ink.left = std::min(ink.left, Ink::fadingSeconds);
    }
    // Clams that have come stay where they are.
    while (std::ssize(sight.clams) < tide.clams) {
        const double share =
            (static_cast<double>(sight.clams.size()) + random_.between(0.3, 0.7)) / tide.clams;
        sight.clams.push_back({{share * journeyWidth, clamDepth}});
    }
}

void Deep::step(double seconds, Sight& sight, Reef& reef) {
    const double dimming = tide_.isDark && !sight.offer ? 1 : -1;
    sight.darkness = std::clamp(sight.darkness + dimming * stepSeconds / duskSeconds, 0.0, 1.0);
    runDown(chainLeft_);
    if (chainLeft_ == 0) {
        sight.chain = 0;
    }
    if (!sight.offer) {
        sendWaves(sight);
    }
    age(sight);
    for (Hazard& hazard : sight.hazards) {
        steerCreature(hazard, seconds, tide_.pace, sight, reef);
    }
    for (const Wave& wave : sight.waves) {
        if (Wave::speed * (wave.age - stepSeconds) < wave.reach) {
            openBuds(wave, sight, reef);
            wakeClams(wave, sight, reef);
            clearInk(wave, sight);
            for (Hazard& hazard : sight.hazards) {
                washOver(hazard, wave, sight, reef);
            }
        }
    }
}

void Deep::openBuds(const Wave& wave, Sight& sight, Reef& reef) {
    for (std::size_t index = 0; index < reef.fruits().size(); ++index) {
        const Fruit& bud = reef.fruits()[index];
        if (reef.canOpen(bud) && wave.covers(bud.position, bud.diameter / 2)) {
            chainLeft_ = chainSeconds;
            reef.open(index, ++sight.chain % budsPerStar == 0 ? FruitKind::Blue : bud.kind);
            sight.events.push_back({.kind = Event::Kind::Opened,
                                    .where = bud.position,
                                    .fruit = bud.kind,
                                    .count = sight.chain});
        }
    }
}

} // namespace quartet::fish
