#include "games/fish/ai/scripted_player.h"

#include "games/fish/rules/classic_game.h"
#include "games/fish/rules/journey.h"

namespace quartet::fish {
namespace {

constexpr double lateness = ScriptedPlayer::reactionSteps * stepSeconds;
/// A hand changes what it does about six times a second.
constexpr int stepsPerMove = 8;
/// An eye misjudges where a hazard is by up to this much, and a hand where the pointer lands by up
/// to this share of the way.
constexpr double misjudgement = 16;
constexpr double clumsiness = 0.3;

constexpr std::array<Point, 8> eightWays{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

struct Intent {
    Point goal;
    bool dashes = false;
};

/// Where something that was seen at `position` can be met, if it keeps its speed.
Point meetingPoint(const Parent& self, Point position, Point velocity) {
    const double travel = length(position - self.position) / Journey::topSpeed(self.load);
    return position + velocity * (lateness + std::min(travel, 0.6));
}

/// The ripe fruit of least `cost`, which is given the fruit and the place to meet it.
template <typename Cost>
std::optional<Point> bestFruit(const Sight& seen, const Parent& self, Cost cost) {
    std::optional<Point> best;
    double least = 0;
    for (const Fruit& fruit : seen.fruits) {
        const Point place = meetingPoint(self, fruit.position, fruit.velocity());
        // One right under its nose is as good as eaten.
        if (!fruit.ripe || place.y < 20 || areWithin(fruit.position, self.position, 18)) {
            continue;
        }
        // Fruit that is nearer to the other parent is left to them.
        const bool isTheirs = std::ranges::any_of(seen.parents, [&](const Parent& other) {
            return &other != &self &&
                   length(place - other.position) < length(place - self.position);
        });
        if (const double price = cost(fruit, place) + (isTheirs ? 200 : 0);
            !best || price < least) {
            best = place;
            least = price;
        }
    }
    return best;
}

Point homeOf(const Sight& seen, const Parent& self) {
    return meetingPoint(self, seen.baby.position, seen.baby.velocity);
}

Intent greedyIntent(const Sight& seen, const Parent& self) {
    if ((seen.baby.hunger >= 0.5 && self.load > 0) || self.load == Journey::fullLoad) {
        return {homeOf(seen, self)};
    }
    const auto distance = [&](const Fruit&, Point place) { return length(place - self.position); };
    return {bestFruit(seen, self, distance).value_or(self.position)};
}

bool endangersParents(const Hazard& hazard) {
    return hazard.isActive() && hazard.kind != HazardKind::Current &&
           hazard.kind != HazardKind::Hunter;
}

/// How bad it would be to be at `place` in `seconds`, if every hazard holds its course.
double perilAt(const Sight& seen, Point place, double seconds) {
    double peril = 0;
    for (const Hazard& hazard : seen.hazards) {
        const Point relative = place - hazard.velocity * (lateness + seconds);
        if (endangersParents(hazard) && Hazards::touches(hazard, relative, 22)) {
            peril += (hazard.kind == HazardKind::Jellyfish ? 1 : 2) *
                     (Hazards::touches(hazard, relative, 6) ? 3 : 1);
        }
    }
    return peril;
}

/// The goal if the way there is clear, or else the safest of eight ways that leads nearest to it.
Point detour(const Sight& seen, const Parent& self, Point goal, Device device) {
    const auto perilTowards = [&](Point place) {
        double peril = 0;
        for (const double seconds : {0.12, 0.24, 0.36, 0.5}) {
            const Point swum =
                atMost(place - self.position, Journey::topSpeed(self.load) * (seconds - 0.08));
            const Point at = self.position + self.velocity * 0.08 + swum;
            peril += perilAt(seen, insideWorld(at, journeyWidth), seconds) / seconds;
        }
        return peril;
    };
    // Keys do not lead straight to the goal, but along the nearest of their ways.
    const Point gap = goal - self.position;
    const Point keyed =
        std::ranges::max(eightWays, {}, [gap](Point way) { return dot(withLength(way, 1), gap); });
    if (perilTowards(device == Device::Keys ? self.position + withLength(keyed, length(gap))
                                            : goal) == 0) {
        return goal;
    }

    const auto placeOf = [&](Point way) { return self.position + withLength(way, 130); };
    return placeOf(std::ranges::min(eightWays, {}, [&](Point way) {
        return 100 * perilTowards(placeOf(way)) + length(placeOf(way) - goal);
    }));
}

/// Dashes at a hunter that is closing in or, with no dash to hand, leads the baby into cover.
std::optional<Intent> defence(const Sight& seen, const Parent& self) {
    for (const Hazard& hazard : seen.hazards) {
        if (hazard.kind != HazardKind::Hunter || !hazard.isActive() || isHidden(seen.baby) ||
            !areWithin(hazard.position, seen.baby.position, 330)) {
            continue;
        }
        if (self.untilDash > 0.5) {
            return Intent{{seen.baby.position.x, hidingDepth + 70}};
        }
        const Point place = meetingPoint(self, hazard.position, hazard.velocity);
        return Intent{place, areWithin(place, self.position, 170)};
    }
    return std::nullopt;
}

Intent carefulIntent(const Sight& seen, const Parent& self) {
    if (const auto intent = defence(seen, self)) {
        return *intent;
    }
    const Point home = homeOf(seen, self);
    const double urgency = seen.baby.hunger + length(home - self.position) / 2000;
    if (self.load >= 8 || (self.load >= 3 && urgency > 0.62) || (self.load > 0 && urgency > 0.8)) {
        return {home};
    }
    const auto cost = [&](const Fruit& fruit, Point place) {
        const double star = fruit.kind == FruitKind::Blue ? 50 : 0;
        return length(place - self.position) + 0.3 * length(place - home) +
               120 * perilAt(seen, place, 0.4) - (isGift(fruit.kind) ? 220 : star);
    };
    return {bestFruit(seen, self, cost).value_or(home)};
}

} // namespace

Control ScriptedPlayer::respond(Sight sight) {
    unseen_.push_back(std::move(sight));
    Control control = pressed_.empty() ? Control{} : pressed_.back();
    control.dashes = false;
    if (unseen_.size() > reactionSteps) {
        Sight& seen = unseen_.front();
        if (temper_ != Temper::Idle && steps_++ % stepsPerMove == 0) {
            for (Hazard& hazard : seen.hazards) {
                hazard.position = hazard.position + slip() * misjudgement;
            }
            const Parent& self = seen.parents.at(seat_) = reckon(seen);
            const Intent intent =
                temper_ == Temper::Greedy ? greedyIntent(seen, self) : carefulIntent(seen, self);
            control =
                steer(self, temper_ == Temper::Greedy ? intent.goal
                                                      : detour(seen, self, intent.goal, device_));
            control.dashes = intent.dashes;
        }
        unseen_.pop_front();
        pressed_.pop_front();
    }
    pressed_.push_back(control);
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
    const Point flow = Hazards::flowAt(self.position, seen.hazards);
    for (const Control& control : pressed_) {
        Journey::swim(self, control, flow);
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

void seatScriptedPlayers(Session& session, Temper temper, Device device) {
    for (int seat = 0; seat < session.seats(); ++seat) {
        session.seat(seat, std::make_shared<ScriptedPlayer>(temper, device, seat));
    }
}

} // namespace quartet::fish
