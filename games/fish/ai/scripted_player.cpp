#include "games/fish/ai/scripted_player.h"

#include "games/fish/ai/intents.h"
#include "games/fish/rules/classic_game.h"
#include "games/fish/rules/swimming.h"

namespace quartet::fish {
namespace {

/// A hand changes what it does about six times a second.
constexpr int stepsPerMove = 8;
/// An eye misjudges where a hazard is by up to this much, and a hand where the pointer lands by up
/// to this share of the way.
constexpr double misjudgement = 16;
constexpr double clumsiness = 0.3;

/// Leaves only what neither ink nor darkness hides.
void veil(Sight& sight) {
    const Sight whole = sight;
    std::erase_if(sight.fruits,
                  [&](const Fruit& fruit) { return !isVisible(whole, fruit.position); });
    std::erase_if(sight.clams, [&](const Clam& clam) { return !isVisible(whole, clam.position); });
    std::erase_if(sight.hazards, [&](const Hazard& hazard) { return !isVisible(whole, hazard); });
}

} // namespace

Control ScriptedPlayer::respond(Sight sight) {
    unseen_.push_back(std::move(sight));
    Control control = pressed_.empty() ? Control{} : pressed_.back();
    control.dashes = false;
    if (unseen_.size() > reactionSteps) {
        if (temper_ != Temper::Idle && steps_++ % stepsPerMove == 0) {
            control = decide(unseen_.front());
        }
        unseen_.pop_front();
        pressed_.pop_front();
    }
    pressed_.push_back(control);
    return control;
}

Control ScriptedPlayer::decide(Sight& seen) {
    veil(seen);
    for (Hazard& hazard : seen.hazards) {
        const Point error = slip() * misjudgement;
        hazard.position = hazard.position + error;
        hazard.aim = hazard.aim + error;
    }
    const Parent& self = seen.parents.at(seat_) = reckon(seen);
    if (seen.offer) {
        return steer(self, chosenBubble(*seen.offer, habits_));
    }
    if (temper_ == Temper::Greedy) {
        return steer(self, greedyIntent(seen, self).goal);
    }
    const Intent intent = carefulIntent(seen, self, habits_);
    Control control = steer(self, detour(seen, self, intent.goal, device_));
    control.dashes = intent.dashes;
    return control;
}

Parent ScriptedPlayer::reckon(const Sight& seen) const {
    Parent self = seen.parents.at(seat_);
    if (!seen.stage) {
        // In Classic she glides on, towards a point that the keys move for as long as they are
        // held.
        Point target = self.position + self.velocity * classic.motherTimeConstant;
        for (const Control& control : pressed_) {
            target = control.pointer.value_or(target) +
                     withLength(control.keys, ClassicGame::keySpeed * stepSeconds);
            self.position =
                between(self.position, target, stepSeconds / classic.motherTimeConstant);
        }
        self.velocity = (target - self.position) * (1 / classic.motherTimeConstant);
        return self;
    }
    const Water water = Water::at(self.position, seen);
    for (const Control& control : pressed_) {
        swim(self, control, seen.traits, water);
    }
    return self;
}

Point ScriptedPlayer::slip() {
    const double x = random_.between(-1, 1);
    return {x, random_.between(-1, 1)};
}

Control ScriptedPlayer::steer(const Parent& self, Point goal) {
    if (device_ == Device::Pointer) {
        return {.pointer = goal + slip() * (clumsiness * length(goal - self.position))};
    }
    // The nearest of eight ways, allowing for the glide.
    const double glide = unseen_.front().stage ? 0.08 : classic.motherTimeConstant;
    const Point gap = goal - self.position - self.velocity * glide;
    const double slack = std::max(8.0, 0.38 * length(gap));
    const auto key = [slack](double along) {
        return std::abs(along) < slack ? 0 : std::copysign(1.0, along);
    };
    return {.keys = {key(gap.x), key(gap.y)}};
}

std::optional<Action> ScriptedPlayer::act(const Simulation& game) {
    const auto& sea = static_cast<const Sea&>(game);
    return sea.actionOf(respond(sea.sight()));
}

void seatScriptedPlayers(Session& session, Temper temper, Device device, Habits habits) {
    for (int seat = 0; seat < session.seats(); ++seat) {
        session.seat(seat, std::make_shared<ScriptedPlayer>(temper, device, seat, habits));
    }
}

} // namespace quartet::fish
