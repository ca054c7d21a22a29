#include "games/fish/ai/scripted_player.h"
#include "games/fish/rules/journey.h"
#include "games/fish/rules/rules.h"
#include "tests/games/medals/trials.h"

namespace quartet::testing {
namespace {

using namespace fish;
using Moment = std::function<bool(const Sight&)>;

Setup voyage(const char* mode, Difficulty difficulty = Difficulty::Easy) {
    return {.category = {"fish", mode, difficulty}, .rulesVersion = rules().version};
}

Moment when(Event::Kind kind, int load = 0) {
    return [=](const Sight& sight) {
        return std::ranges::any_of(sight.events, [=](const Event& event) {
            return event.kind == kind && event.load >= load;
        });
    };
}

/// The careful player's first game that comes to that moment without coming to `spoilt` before.
/// It fails to earn the medal if it ends a step sooner.
Trial upTo(const char* medal, Setup setup, const Moment& moment, const Moment& spoilt = {}) {
    constexpr std::uint64_t mostSeeds = 50;
    for (setup.seed = 1; setup.seed <= mostSeeds; ++setup.seed) {
        Session session(rules(), setup);
        seatScriptedPlayers(session, Temper::Careful, Device::Pointer);
        while (session.step() && !(spoilt && spoilt(session.game<Sea>().sight()))) {
            if (moment(session.game<Sea>().sight())) {
                Session sooner(rules(), setup);
                sooner.watch(session.replay());
                while (sooner.steps() < session.steps() - 1) {
                    sooner.step();
                }
                return {medal, {session.replay()}, {sooner.replay()}};
            }
        }
    }
    qFatal("the careful player never earns %s", medal);
}

} // namespace

QList<Trial> fishTrials() {
    using enum Event::Kind;
    const Setup journey = voyage(journeyMode);
    const auto isFourfold = [](const Sight& sight) { return sight.parents.front().multiplier == 4; };
    return {
        upTo("big-mouthful", journey, when(Fed, 12)),
        upTo("true-blue", journey, isFourfold),
        upTo("bodyguard", journey, when(Repelled)),
        upTo("all-grown-up", journey, when(Raised)),
        upTo("not-a-scratch", journey, when(Raised), when(Hurt)),
    };
}

} // namespace quartet::testing
