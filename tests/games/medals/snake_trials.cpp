#include "games/snake/ai/autopilot.h"
#include "games/snake/ai/level_player.h"
#include "games/snake/ai/party_bot.h"
#include "games/snake/levels/level_collection.h"
#include "games/snake/rules/rules.h"
#include "tests/games/medals/trials.h"

#include <set>

namespace quartet::testing {
namespace {

using namespace snake;

Setup lawn(const char* mode, const char* size, Options options = {}) {
    return {.category = {"snake", mode, Difficulty::Easy, size, std::move(options)}, .seed = 1};
}

/// Steers as an autopilot would, but with a person's keys.
Replay graze(const Setup& setup, Strategy strategy,
             const std::function<bool(const Game&)>& isFull) {
    const std::unique_ptr<Autopilot> pilot = makeAutopilot(strategy);
    Session session(rules(), setup);
    session.seat(0, std::make_shared<Script<Game>>([&](const Game& game) {
                     return isFull(game) || pilot->isStuck()
                                ? std::nullopt
                                : std::optional(actionFor(pilot->choose(sightOf(game))));
                 }));
    session.run();
    return session.replay();
}

Replay growTo(int length, const char* size = "10x10") {
    return graze(lawn(wallsMode, size), Strategy::Perfect,
                 [=](const Game& game) { return std::ssize(game.body()) == length; });
}

Replay feastUntil(const std::function<bool(const Game&)>& isFull) {
    return graze(lawn(wrapMode, "12x12", {{feastOption, switchedOn}}), Strategy::Scout, isFull);
}

Replay tasteKinds(std::size_t count) {
    std::set<FoodKind> kinds;
    return feastUntil([&](const Game& game) {
        if (game.meal()) {
            kinds.insert(game.meal()->food.kind);
        }
        return kinds.size() == count;
    });
}

Replay comboOf(int combo) {
    return feastUntil(
        [=](const Game& game) { return game.feast() && game.feast()->combo() == combo; });
}

Replay loopAtLength(const char* length, std::string_view loop) {
    return playTrack(rules(), lawn(wallsMode, "20x20", {{lengthOption, length}}), loop);
}

/// The first of the campaign's levels, each won with three stars or with any.
Games winLevels(int count, int stars) {
    const LevelCollection campaign = LevelCollection::campaign();
    Games games;
    for (const LevelEntry& entry : campaign.entries.first(count)) {
        const auto play = [&](std::uint64_t seed) {
            Setup setup = setupOf(campaign, entry, Difficulty::Easy);
            setup.seed = seed;
            Session session(rules(), setup);
            session.seat(0, std::make_shared<LevelPlayer>(stepLength(setup.category), seed));
            session.run();
            return session.replay();
        };
        games << firstWhere(play, [&](const Replay& game) {
            return game.result().outcome == Outcome::Won && entry.level &&
                   entry.level->starsFor(game.result().effort) >= stars;
        });
    }
    return games;
}

Replay partyAgainst(Difficulty bot, Outcome outcome) {
    return firstThatEnds(outcome, [=](std::uint64_t seed) {
        Session session(rules(), {.category = {"snake", partyMode, Difficulty::Easy, everyArena},
                                  .seed = seed,
                                  .participants = {Participant(), botOf(bot)}});
        session.seat(0, std::make_shared<PartyBot>(Difficulty::Hard, 0, seed));
        session.seat(1, std::make_shared<PartyBot>(bot, 1, seed));
        session.run();
        return session.replay();
    });
}

} // namespace

QList<Trial> snakeTrials() {
    const Setup wrap = lawn(wrapMode, "20x20");
    const Games wins = winLevels(33, 1);
    const Games stars = winLevels(30, 3);
    return {
        {"apple-picker", {growTo(13)}, {growTo(12), growTo(12)}},
        {"world-tour",
         {playTrack(rules(), wrap, "20r20u20l20d")},
         {playTrack(rules(), wrap, "40r20u20l3d")}},
        {"taster", {tasteKinds(5)}, {tasteKinds(4)}},
        {"tail-chaser",
         {loopAtLength("8", "ullld")},
         {loopAtLength("6", "ulld"), loopAtLength("8", "ulllld")}},
        {"quick-bites", {comboOf(5)}, {comboOf(4)}},
        {"long-tail", {growTo(60)}, {growTo(59)}},
        {"traveller", wins, wins.first(32)},
        {"party-animal",
         {partyAgainst(Difficulty::Hard, Outcome::Won)},
         {partyAgainst(Difficulty::Hard, Outcome::Lost),
          partyAgainst(Difficulty::Medium, Outcome::Won)}},
        {"star-gardener", stars, stars.first(29) << stars.first()},
        {"full-house", {growTo(36, "6x6")}, {growTo(35, "6x6")}},
    };
}

} // namespace quartet::testing
