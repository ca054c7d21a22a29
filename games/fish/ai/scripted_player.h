#pragma once

#include "common/core/session.h"
#include "games/fish/rules/sea.h"

#include <deque>

namespace quartet::fish {

enum class Temper {
    /// Touches nothing.
    Idle,
    /// Takes the nearest fruit, goes home at half hunger, and is blind to hazards.
    Greedy,
    /// Weighs fruit against hunger, keeps clear of hazards, and drives off the hunter and makes
    /// waves where they open buds.
    Careful,
};

enum class Device { Pointer, Keys };

/// Settings by which the worth of a gift, and of the waves, is measured.
struct Habits {
    /// Taken whenever it is offered.
    std::optional<Gift> favourite{};
    /// Otherwise a careful player makes waves only by chance.
    bool heedsWaves = true;
};

/// A scripted player. It sees what is on screen, 200 ms late, and answers with a person's controls.
class ScriptedPlayer final : public Player {
public:
    static constexpr std::size_t reactionSteps = 200 / stepMilliseconds;

    ScriptedPlayer(Temper temper, Device device, std::size_t seat = 0, Habits habits = {})
        : temper_(temper), device_(device), seat_(seat), habits_(habits), random_(seat) {}

    /// To be called before each step, with what is on screen then.
    Control respond(Sight sight);
    std::optional<Action> act(const Simulation& game) override;

private:
    Control decide(Sight& seen);
    /// Where it believes its fish to be by now, from what it has pressed since it saw it.
    Parent reckon(const Sight& seen) const;
    Control steer(const Parent& self, Point goal);
    /// An error of up to 1 on each axis.
    Point slip();

    Temper temper_;
    Device device_;
    std::size_t seat_;
    Habits habits_;
    Random random_;
    std::deque<Sight> unseen_;
    std::deque<Control> pressed_;
    int steps_ = 0;
};

/// In every seat of a session of Fish.
void seatScriptedPlayers(Session& session, Temper temper, Device device, Habits habits = {});

} // namespace quartet::fish
