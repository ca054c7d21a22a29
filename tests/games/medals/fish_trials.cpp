#include "games/fish/ai/scripted_player.h"
#include "games/fish/rules/journey.h"
#include "games/fish/rules/rules.h"
#include "tests/games/medals/trials.h"

#include <set>

namespace quartet::testing {
namespace {

using namespace fish;
using Moment = std::function<bool(const Sight&)>;

Setup voyage(const Category& category) {
    return {.category = category, .rulesVersion = rules().version};
}

Setup voyage(const char* mode, ReefKind reef = ReefKind::Coral) {
    return voyage(onReef({"fish", mode, Difficulty::Easy}, reef));
}

Moment when(const std::function<bool(const Event&)>& isIt) {
    return [=](const Sight& sight) { return std::ranges::any_of(sight.events, isIt); };
}

Moment when(Event::Kind kind) {
    return when([kind](const Event& event) { return event.kind == kind; });
}

bool hasWokenMoray(const Sight& sight) {
    return std::ranges::any_of(sight.hazards, [](const Hazard& hazard) {
        return hazard.kind == HazardKind::Moray && hazard.phase == Hazard::Phase::Aiming;
    });
}

/// The careful player's first game that comes to the moment without being spoilt on the way.
Replay playUpTo(Setup setup, const Moment& moment, const Moment& isSpoilt = {}) {
    constexpr std::uint64_t mostSeeds = 100;
    for (setup.seed = 1; setup.seed <= mostSeeds; ++setup.seed) {
        Session session(rules(), setup);
        seatScriptedPlayers(session, Temper::Careful, Device::Pointer);
        while (session.step() && !(isSpoilt && isSpoilt(session.game<Sea>().sight()))) {
            if (moment(session.game<Sea>().sight())) {
                return session.replay();
            }
        }
    }
    qFatal("the careful player never gets there in %s %s", setup.category.mode.c_str(),
           setup.category.board.c_str());
}

Replay aStepSooner(const Replay& game) {
    Session session(rules(), game.setup);
    session.watch(game);
    while (session.steps() < game.steps() - 1) {
        session.step();
    }
    return session.replay();
}

/// The last step of the last game earns it.
Trial onLastStep(const char* medal, const Games& games, const Games& alsoFailing = {}) {
    return {medal, games,
            (games.first(games.size() - 1) << aStepSooner(games.last())) + alsoFailing};
}

Games chooseEveryGift() {
    Games games;
    std::set<Gift> chosen;
    for (Setup setup = voyage(journeyMode, ReefKind::Kelp); chosen.size() < allGifts.size();) {
        ++setup.seed;
        const Gift wanted =
            *std::ranges::find_if(allGifts, [&](Gift gift) { return !chosen.contains(gift); });
        Session session(rules(), setup);
        session.seat(0, std::make_shared<ScriptedPlayer>(Temper::Careful, Device::Pointer, 0,
                                                         Habits{.favourite = wanted}));
        const auto& journey = session.game<Journey>();
        while (chosen.size() < allGifts.size() && !journey.stage().isRaised() && session.step()) {
            chosen.insert(journey.gifts().begin(), journey.gifts().end());
        }
        games << session.replay();
    }
    return games;
}

Games threeStarTides(int count) {
    Games games;
    for (int index = 0; index < count; ++index) {
        const TidePlace place{allReefs.at(static_cast<std::size_t>(index % 2)), index / 2};
        games << playUpTo(voyage(tideCategory(place, Difficulty::Easy)),
                          when([](const Event& event) {
                              return event.kind == Event::Kind::Starred && event.count == 3;
                          }));
    }
    return games;
}

} // namespace

QList<Trial> fishTrials() {
    using enum Event::Kind;
    const Setup coral = voyage(journeyMode);
    const Setup kelp = voyage(journeyMode, ReefKind::Kelp);
    const Setup moraysTide = voyage(tideCategory({ReefKind::Kelp, 4}, Difficulty::Easy));
    Setup calmForTwo = voyage(calmMode);
    calmForTwo.participants.resize(2);
    const Replay raised = playUpTo(coral, when(Raised));
    const Replay calm = playUpTo(voyage(calmMode, ReefKind::Kelp), when(Raised));
    const Moment afterWaking = [hasWoken = false](const Sight& sight) mutable {
        hasWoken = sight.seconds > 1 && (hasWoken || hasWokenMoray(sight));
        return hasWoken && sight.outcome == Outcome::Won;
    };
    const Replay dodged = playUpTo(moraysTide, afterWaking, when(Hurt));
    const Moment feast =
        when([](const Event& event) { return event.kind == Fed && event.load >= 12; });
    const Moment pearl = when([](const Event& event) { return event.fruit == FruitKind::Pearl; });
    const Moment chain =
        when([](const Event& event) { return event.kind == Opened && event.count >= 8; });
    return {
        onLastStep("big-mouthful", {playUpTo(coral, feast)}),
        onLastStep("bodyguard", {playUpTo(coral, when(Repelled))}),
        onLastStep("family-day", {playUpTo(calmForTwo, when(Raised))}, {calm, raised}),
        onLastStep("pearl-diver", {playUpTo(kelp, pearl)}),
        onLastStep("chain-reaction", {playUpTo(kelp, chain)}),
        onLastStep("all-grown-up", {raised}, {calm}),
        onLastStep("wake-up-call", {dodged}, {raised, calm}),
        onLastStep("gifted", chooseEveryGift()),
        onLastStep("deep-diver", {playUpTo(kelp, when(Raised))}, {raised, calm}),
        onLastStep("starry-sea", threeStarTides(12)),
    };
}

} // namespace quartet::testing
